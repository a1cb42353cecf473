import { posix } from "node:path";
import type { Decision } from "@yantra/core";
import { strictest } from "@yantra/core/internal";
import { type AndOr, type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { allow, deny } from "../decision.js";
import { type Argument, toArgument } from "./argument.js";
import { refuseBashOnly } from "./bash-only.js";
import { type Budget, createBudget } from "./budget.js";
import { BUILTINS } from "./builtins.js";
import { type CommandLists, judgeByLists } from "./command-lists.js";
import { afterCd, either, type Folders } from "./folders.js";
import { refuseHiddenCode } from "./hidden-code.js";
import { opaque } from "./opaque.js";
import { refuseOperator } from "./operators.js";
import { judgeRedirect, type RedirectJudge } from "./redirects.js";
import { WRAPPERS } from "./wrappers.js";

export interface CommandRules {
  readonly lists: CommandLists;
  /** Where it starts, if not in the workspace: relative to that, or absolute. */
  readonly folder?: string;
  readonly allowOperators: boolean;
  readonly allowAny: boolean;
  readonly shell: "bash" | "sh";
  readonly judgeRedirect: RedirectJudge;
}

/** The walk through one script. Each function on it returns where the shell may be afterwards. */
interface Walk extends CommandRules {
  /** How many wrappers deep. */
  readonly depth: number;
  report(decision: Decision | undefined): void;
  readonly budget: Budget;
}

const MAX_COMMAND_BYTES = 120 * 1024;
const MAX_WRAPPERS = 12;
/** Where any command may run, these still refuse. The sandbox answers for the rest. */
const ALWAYS_HOLDS = /^(shell\.(deny|ask|syntax)|paths\.(?!outside_workspace).*)$/;

/** The strictest verdict on anything that the command would run, set or redirect to. */
export function judgeCommand(command: string, rules: CommandRules): Decision {
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    return deny(
      "shell.too_long",
      "A command is limited to 120 KB. Write the long text to a file, and use that.",
    );
  }
  if (command.includes("\0")) return deny("shell.syntax", "A command cannot hold a NUL character.");

  const objections: Decision[] = [];
  const budget = createBudget();
  const walk: Walk = {
    ...rules,
    budget,
    depth: 0,
    report(decision: Decision | undefined): void {
      if (!decision || decision.verdict === "allow") return;
      if (!rules.allowAny || ALWAYS_HOLDS.test(decision.rule)) objections.push(decision);
    },
    judgeRedirect(access: "read" | "write", path: string): Decision {
      budget.path(path);
      return rules.judgeRedirect(access, path);
    },
  };
  try {
    visitScript(command, [rules.folder || "."], walk);
  } catch (error) {
    // The budget has run out, or the stack.
    if (!(error instanceof RangeError)) throw error;
    walk.report(opaque(command, "Split it into simpler commands"));
  }
  // A denied command is the reason most worth giving: no rewording will get around it.
  return (
    objections.find((decision) => decision.rule === "shell.deny") ??
    strictest(objections) ??
    allow(
      "shell.allow",
      rules.allowAny ? "No command is on the deny list." : "Every command is on the allow list.",
    )
  );
}

function visitScript(text: string, from: Folders, walk: Walk): Folders {
  walk.budget.script(text);
  return visit(parse(text), from, walk);
}

function visit(node: SyntaxNode, from: Folders, walk: Walk): Folders {
  walk.budget.node(node);
  walk.report(refuseHiddenCode(node));
  if (!walk.allowOperators) walk.report(refuseOperator(node));
  if (walk.shell === "sh") walk.report(refuseBashOnly(node));

  switch (node.type) {
    case "Script":
      // It is refused already, and what the parser made of it is guesswork.
      return node.errors?.length ? from : visitChildren(node, from, walk);
    case "Command":
      return either(from, visitCommand(node, from, walk));
    case "AndOr":
      return visitChain(node, from, walk);
    case "Redirect":
      judgeRedirect(node, from, walk.judgeRedirect).forEach(walk.report);
      return visitChildren(node, from, walk);
    case "Subshell":
      visitChildren(node, from, walk);
      return from;
    case "For":
    case "Select":
    case "While": {
      // A loop that changes folder starts its next round from somewhere else.
      const after = visitChildren(node, from, walk);
      return after === from ? from : visitChildren(node, undefined, walk);
    }
    default:
      return visitChildren(node, from, walk);
  }
}

function visitChildren(node: SyntaxNode, from: Folders, walk: Walk): Folders {
  let folders = from;
  forEachChild(node, (child) => {
    folders = visit(child, folders, walk);
  });
  return folders;
}

/** After `cd dir &&`, and only then, the shell is known to have left the folder it was in. */
function visitChain(node: AndOr, from: Folders, walk: Walk): Folders {
  if (node.operators.includes("||")) return visitChildren(node, from, walk);
  let here = from;
  let anywhere = from;
  for (const link of node.commands) {
    here = link.type === "Command" ? visitCommand(link, here, walk) : visit(link, here, walk);
    anywhere = either(anywhere, here);
  }
  return anywhere;
}

/** Returns where the shell is if the command succeeds. */
function visitCommand(node: Command, from: Folders, walk: Walk): Folders {
  const folders = visitChildren(node, from, walk);
  return node.name ? run([node.name, ...node.args].map(toArgument), folders, walk) : folders;
}

function run([program, ...args]: readonly Argument[], from: Folders, outer: Walk): Folders {
  if (!program) return from;
  outer.budget.program(args.length);
  if (program.value === undefined || outer.depth > MAX_WRAPPERS) {
    outer.report(opaque(program.source, "Name the program directly"));
    return undefined;
  }
  outer.report(judgeProgram(program.value, args, from, outer));
  if (program.value === "cd") return afterCd(from, args);
  if (["pushd", "popd", "source", "."].includes(program.value)) return undefined;

  const name = posix.basename(program.value).toLowerCase();
  const walk = { ...outer, depth: outer.depth + 1 };
  let folders = from;
  for (const step of (WRAPPERS.get(name) ?? BUILTINS.get(name))?.(args) ?? []) {
    if ("refusal" in step) walk.report(step.refusal);
    else if ("run" in step) {
      const after = run(step.run, step.elsewhere ? undefined : from, walk);
      if (!step.elsewhere) folders = either(folders, after);
    } else if (step.script.value === undefined) walk.report(opaque(step.script.source));
    else {
      const after = visitScript(step.script.value, from, {
        ...walk,
        shell: step.shell ?? walk.shell,
      });
      if (!step.shell) folders = after;
    }
  }
  return folders;
}

/** An entry such as `./build.sh` is about the workspace's own, and not one in any folder that a call starts in. */
function judgeProgram(
  program: string,
  args: readonly Argument[],
  from: Folders,
  { lists, folder }: Walk,
): Decision | undefined {
  if (!folder || !program.includes("/") || program.startsWith("/"))
    return judgeByLists(lists, program, args);
  const objections = (from ?? [folder]).flatMap((here) => {
    const path = posix.join(here, program);
    const isListedBare = path.includes("/") && !judgeByLists(lists, path, args);
    return (
      (!isListedBare && judgeByLists(lists, path.startsWith("/") ? path : `./${path}`, args)) || []
    );
  });
  return strictest(objections);
}
