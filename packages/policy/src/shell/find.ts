import { type Argument, couldBe, substituted, unknown } from "./argument.js";
import { opaque } from "./opaque.js";
import type { Step } from "./step.js";

const RUNNERS: readonly string[] = ["-exec", "-execdir", "-ok", "-okdir"];
const MAX_RUNNERS = 16;

/**
 * Every command that `find` might run. Any word that could be `-exec` counts as one, even inside
 * another's command: in `-name -exec -exec rm {} ;` the first is only a value.
 */
export function unwrapFind(args: readonly Argument[]): Step[] {
  const steps: Step[] = [];
  let candidates = 0;
  for (const [at, arg] of args.entries()) {
    if (!RUNNERS.some((runner) => couldBe(arg, runner))) continue;
    if (arg.words === "any" || (arg.words === "many" && arg.source.includes("{"))) {
      return [{ refusal: opaque(arg.source, "Put it in double quotes, or write it out") }];
    }
    if (args[at + 1]?.start.startsWith("-")) continue;
    if (++candidates > MAX_RUNNERS) return [{ refusal: opaque("find", "Use fewer actions") }];
    const command = commandAfter(args, at);
    if (command)
      steps.push({ run: command, elsewhere: !["-exec", "-ok"].includes(arg.value ?? "") });
  }
  return steps;
}

/** Undefined where nothing could end the command, since find then runs nothing at all. */
function commandAfter(args: readonly Argument[], runner: number): Argument[] | undefined {
  const command: Argument[] = [];
  let mightHaveEnded = args[runner]?.value !== undefined;
  for (let at = runner + 1; at < args.length; at++) {
    const arg = args[at] as Argument;
    if (arg.value === ";") return command;
    if (arg.value === "+" && args[at - 1]?.value === "{}")
      return [...command, unknown("{}", "many")];
    mightHaveEnded ||= command.length > 0 && (couldBe(arg, ";") || couldBe(arg, "+"));
    command.push(substituted(arg, "{}"));
  }
  return mightHaveEnded ? command : undefined;
}
