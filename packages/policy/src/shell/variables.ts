import type { Decision } from "@yantra/core";
import { deny } from "../decision.js";

/** Their values choose which program runs, or which code it loads. */
const STEERS_PROGRAMS =
  /^(PATH|HOME|SHELL|XDG_CONFIG_HOME|LD_.*|DYLD_.*|GCONV_PATH|NODE_OPTIONS|PERL5OPT|RUBYOPT|LESSOPEN|LESSCLOSE|SSH_ASKPASS|GIT_(SSH.*|EXTERNAL_DIFF|ASKPASS|EXEC_PATH|CONFIG.*|PROXY_COMMAND|TEMPLATE_DIR))$/;

/** They change how the shell reads what follows, or it evaluates their values as code. */
const STEERS_SHELL =
  /^(BASH.*|ENV|IFS|SHELLOPTS|POSIXLY_CORRECT|PS[0-4]|PROMPT_COMMAND|CDPATH|GLOBIGNORE|EXECIGNORE|OPTIND|S?RANDOM|SECONDS|HISTCMD|LINENO|MAILCHECK)$/;

/** Their values are commands. Models often set them to one that does nothing. */
const NAMES_A_COMMAND = /^((GIT_|MAN)?PAGER|(GIT_(SEQUENCE_)?)?EDITOR|VISUAL)$/;

/** Refuses setting a variable that would let a listed command run something unlisted. */
export function judgeVariable(name: string, value?: string): Decision | undefined {
  const steers = NAMES_A_COMMAND.test(name)
    ? !/^(|cat|true|:)$/.test(value ?? "unknown")
    : STEERS_PROGRAMS.test(name) || STEERS_SHELL.test(name);
  if (!steers) return undefined;
  return deny(
    "shell.variable",
    `Setting ${name} changes what a command runs, so the lists could not judge it. Leave it out, ` +
      "or ask the user to set it for Yantra and name it in tools.shell.pass_env.",
  );
}
