/** Who the user is, their language, and where their toolchains are. None holds a secret. */
const PASSED: readonly string[] = `
  PATH HOME USER LOGNAME TMPDIR TZ LANG LANGUAGE LC_* SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS
  NVM_DIR PYENV_ROOT VIRTUAL_ENV CARGO_HOME RUSTUP_HOME GOPATH GOROOT JAVA_HOME
`
  .trim()
  .split(/\s+/);

/** Nobody is there to page through output, edit a message or type a password. */
const UNATTENDED: Readonly<Record<string, string>> = {
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_PAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  // Keeps the message that git offers, so a merge or rebase goes on and an empty commit stops.
  GIT_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
};

/** With these the shell would run something other than what the policy read. */
const NEVER = /^(BASH_ENV|ENV|SHELLOPTS|BASHOPTS|CDPATH|BASH_FUNC_.*)$/;

export function commandEnvironment(
  source: NodeJS.ProcessEnv,
  passEnv: readonly string[],
): NodeJS.ProcessEnv {
  const patterns = [...PASSED, ...passEnv];
  const isPassed = (name: string): boolean =>
    !NEVER.test(name) &&
    patterns.some((it) => (it.endsWith("*") ? name.startsWith(it.slice(0, -1)) : name === it));
  return {
    ...Object.fromEntries(Object.entries(source).filter(([name]) => isPassed(name))),
    ...UNATTENDED,
  };
}
