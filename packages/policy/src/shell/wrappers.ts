import { type Argument, literal, substituted, unknown } from "./argument.js";
import { unwrapFind } from "./find.js";
import { opaque } from "./opaque.js";
import { type OptionSyntax, type ParsedOptions, parseOptions } from "./options.js";
import type { Step, Unwrapper } from "./step.js";
import { judgeVariable } from "./variables.js";

function cannotFollow(args: readonly Argument[]): Step[] {
  const source = args.map((arg) => arg.source).join(" ");
  return [{ refusal: opaque(source, "Run the inner command directly, or with fewer options") }];
}

function wrapper(
  syntax: OptionSyntax,
  then: (parsed: ParsedOptions) => Step[] = ({ rest }) => [{ run: rest }],
): Unwrapper {
  const withHelp = { ...syntax, flags: `${syntax.flags} help version` };
  return (args) => {
    const parsed = parseOptions(args, withHelp);
    return parsed ? then(parsed) : cannotFollow(args);
  };
}

/** For a wrapper that takes one operand of its own before the command. */
function afterOperand({ rest }: ParsedOptions): Step[] {
  return rest[0] && rest[0].value === undefined ? cannotFollow(rest) : [{ run: rest.slice(1) }];
}

function afterAssignments({ options, rest }: ParsedOptions): Step[] {
  const steps: Step[] = [];
  for (const arg of rest) {
    const equals = arg.start.indexOf("=");
    if (equals < 0 || arg.start.startsWith("-")) break;
    steps.push({
      refusal: judgeVariable(arg.start.slice(0, equals), arg.value?.slice(equals + 1)),
    });
  }
  const elsewhere = options.has("C") || options.has("chdir");
  return [...steps, { run: rest.slice(steps.length), elsewhere }];
}

function afterXargs({ options, rest }: ParsedOptions): Step[] {
  const command = rest.length > 0 ? rest : [literal("echo")];
  const input = unknown("the input of xargs", "any");
  const replacing = ["I", "i", "replace"].filter((name) => options.has(name));
  const placeholders = replacing.map((name) => (options.get(name) ?? literal("{}")).value);
  if (!placeholders.every((text): text is string => Boolean(text))) return cannotFollow(rest);
  const run = command.map((arg) => placeholders.reduce(substituted, arg));
  // A count cancels the replacing, and the input is appended after all.
  const counted = ["L", "l", "n", "max-lines", "max-args"].some((name) => options.has(name));
  return [{ run: replacing.length === 0 || counted ? [...run, input] : run }];
}

function joined(args: readonly Argument[]): Argument {
  return args.find((arg) => arg.value === undefined) ?? literal(args.map((a) => a.value).join(" "));
}

function shell(dialect: "bash" | "sh"): Unwrapper {
  const syntax = { flags: "c e l n u v x login norc noprofile", valued: "o" };
  return wrapper(syntax, ({ options, rest }) => {
    const [first] = rest;
    const setting = options.get("o");
    if (setting && !/^(pipefail|errexit|nounset|xtrace)$/.test(setting.value ?? "")) {
      return cannotFollow([setting]);
    }
    if (options.has("version") || options.has("help")) return [];
    // A script file is as much out of sight as one that node runs. Other sources are refused.
    if (first?.value === undefined || /^([-+]|\/dev\/|\/proc\/)/.test(first.value)) {
      return [
        { refusal: opaque(first?.source ?? dialect, "Give the commands literally, with -c") },
      ];
    }
    return options.has("c") ? [{ script: first, shell: dialect }] : [];
  });
}

const asAnotherUser: Unwrapper = wrapper({ flags: "n E H", valued: "u g" }, afterAssignments);

/** Programs that run another command, and how to find it among their arguments. */
export const WRAPPERS: ReadonlyMap<string, Unwrapper> = new Map(
  Object.entries({
    env: wrapper(
      { flags: "i 0 v ignore-environment null", valued: "u C unset chdir" },
      afterAssignments,
    ),
    xargs: wrapper(
      {
        flags: "0 r t x null no-run-if-empty verbose exit replace eof max-lines",
        valued: "a d E I L n P s arg-file delimiter max-args max-procs max-chars",
        attached: "i l e",
      },
      afterXargs,
    ),
    timeout: wrapper(
      { flags: "v f p foreground preserve-status verbose", valued: "k s kill-after signal" },
      afterOperand,
    ),
    find: unwrapFind,
    bash: shell("bash"),
    sh: shell("sh"),
    dash: shell("sh"),
    ksh: shell("sh"),
    zsh: shell("sh"),
    eval: wrapper({}, ({ rest }) => [{ script: joined(rest) }]),
    watch: wrapper({ flags: "d t e g", valued: "n interval" }, ({ rest }) => [
      { script: joined(rest), shell: "sh" },
    ]),
    command: wrapper({ flags: "p v V" }, ({ options, rest }) =>
      options.has("v") || options.has("V") ? [] : [{ run: rest }],
    ),
    builtin: wrapper({}),
    exec: wrapper({ flags: "c l" }),
    busybox: wrapper({}),
    nohup: wrapper({}),
    nice: wrapper({ valued: "n adjustment" }),
    ionice: wrapper({ flags: "t", valued: "c n" }),
    setsid: wrapper({ flags: "f w fork wait" }),
    stdbuf: wrapper({ valued: "i o e input output error" }),
    time: wrapper({ flags: "p v verbose", valued: "f format" }),
    flock: wrapper({ flags: "s x n o", valued: "w E" }, afterOperand),
    taskset: wrapper({ flags: "c a" }, afterOperand),
    sudo: asAnotherUser,
    doas: asAnotherUser,
  } satisfies Record<string, Unwrapper>),
);
