import type { Environment } from "./child.js";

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

/** Whether a list such as `pass_env` covers this variable. `NAME_*` covers a prefix. */
export function isPassed(name: string, list: readonly string[]): boolean {
  return list.some((it) => (it.endsWith("*") ? name.startsWith(it.slice(0, -1)) : name === it));
}

/** What a command gets of `source`. */
export function commandEnvironment(
  source: NodeJS.ProcessEnv,
  passEnv: readonly string[],
): Environment {
  const list = [...PASSED, ...passEnv];
  const names = Object.keys(source).filter((name) => !NEVER.test(name) && isPassed(name, list));
  return { ...Object.fromEntries(names.map((name) => [name, source[name]])), ...UNATTENDED };
}
