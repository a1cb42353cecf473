/**
 * Whether a command for a terminal names git, a front end to it, or a shell. Only such a terminal may change the
 * repository, since while one can, the user's own changes to that cannot be told from its.
 */
export const mayUseGit = (command: string): boolean =>
  /\b((lazy)?git|gh|tig|(ba|da|z|fi)?sh)\b/.test(command);
