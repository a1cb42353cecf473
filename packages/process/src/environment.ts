import type { Environment } from "./child.js";

/** Each names a file or folder of the certificates that some program trusts. */
export const CERTIFICATE_VARIABLES: readonly string[] = [
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "PIP_CERT"],
  ...["CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO"],
];

/** Who the user is, their language, and where their toolchains are. None holds a secret. */
const PASSED: readonly string[] = `
  PATH HOME USER LOGNAME SHELL TERM TMPDIR TZ LANG LANGUAGE LC_* ${CERTIFICATE_VARIABLES.join(" ")}
  NVM_DIR PYENV_ROOT VIRTUAL_ENV CARGO_HOME RUSTUP_HOME GOPATH GOROOT JAVA_HOME
`
  .trim()
  .split(/\s+/);

/** Each stops a hang, since nobody is there to page through output, edit a message or type a password. */
const UNATTENDED: Readonly<Record<string, string>> = {
  PAGER: "cat",
  GIT_PAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  // Keeps the message that git offers, so a merge or rebase goes on and an empty commit stops.
  GIT_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
};

/** What the user's terminal can do, and their own choice of editor and pager. */
const ATTENDED: readonly string[] = `
  COLORTERM COLORFGBG TERM_PROGRAM TERM_PROGRAM_VERSION TERMINFO VTE_VERSION NO_COLOR FORCE_COLOR CLICOLOR*
  EDITOR VISUAL GIT_EDITOR PAGER GIT_PAGER LESS CI
`
  .trim()
  .split(/\s+/);

/** With these the shell would run something other than what the policy read. */
const NEVER = /^(BASH_ENV|ENV|SHELLOPTS|BASHOPTS|CDPATH|BASH_FUNC_.*)$/;
/** The shell does not take these from its environment, or takes them as settings of its own. */
const SHELLS_OWN =
  /^(BASH.*|IFS|PS[0-4]|PROMPT_COMMAND|POSIXLY_CORRECT|(GLOB|EXEC)IGNORE|OPTIND|S?RANDOM|SECONDS|HISTCMD|LINENO|MAILCHECK|E?UID|PPID)$/;

export const steersShell = (name: string): boolean => NEVER.test(name) || SHELLS_OWN.test(name);

/** Whether a list such as `pass_env` covers this variable. `NAME_*` covers a prefix. */
export function isPassed(name: string, list: readonly string[]): boolean {
  // With it, a command could answer its own questions.
  if (name === "YANTRA_ADMIN_TOKEN") return false;
  return list.some((it) => (it.endsWith("*") ? name.startsWith(it.slice(0, -1)) : name === it));
}

function picked(source: NodeJS.ProcessEnv, list: readonly string[]): Environment {
  const names = Object.keys(source).filter((name) => !NEVER.test(name) && isPassed(name, list));
  return Object.fromEntries(names.map((name) => [name, source[name]]));
}

/** What a command gets of `source`. */
export function commandEnvironment(
  source: NodeJS.ProcessEnv,
  passEnv: readonly string[],
): Environment {
  return { ...picked(source, [...PASSED, ...passEnv]), ...UNATTENDED };
}

/** What a program gets of `source` when the user is there to work with it. */
export function attendedEnvironment(
  source: NodeJS.ProcessEnv,
  passEnv: readonly string[],
): Environment {
  return picked(source, [...PASSED, ...ATTENDED, ...passEnv]);
}

/** In a terminal somebody can type a password and, given an `editor`, edit a message. */
export function terminalEnvironment(env: Environment, editor: string | undefined): Environment {
  const { GIT_TERMINAL_PROMPT: _prompt, ...rest } = env;
  return editor ? { ...rest, EDITOR: editor, VISUAL: undefined, GIT_EDITOR: undefined } : rest;
}
