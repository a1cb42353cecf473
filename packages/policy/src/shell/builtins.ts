import { type Argument, couldBe } from "./argument.js";
import { opaque } from "./opaque.js";
import type { Step, Unwrapper } from "./step.js";
import { judgeVariable } from "./variables.js";

// These builtins take the name of a variable. bash evaluates a subscript in such a name, so
// `printf -v 'a[$(cmd)]' x` runs cmd.

function assigning(harmlessOptions: RegExp): Unwrapper {
  return (args) =>
    args.map((arg): Step => {
      if (harmlessOptions.test(arg.value ?? "")) return { refusal: undefined };
      const [, name, equals] = /^([a-z_]\w*)(\+?=|$)/i.exec(arg.start) ?? [];
      if (!name || (!equals && arg.value === undefined)) return { refusal: opaque(arg.source) };
      const value = equals === "=" ? arg.value?.slice(name.length + 1) : undefined;
      return { refusal: judgeVariable(name, value) };
    });
}

function unwrapPrintf([first]: readonly Argument[]): Step[] {
  const mightAssign =
    first &&
    (first.start.startsWith("-v") || (first.value === undefined && /^-?$/.test(first.start)));
  return mightAssign
    ? [{ refusal: opaque(`printf ${first.source}`, "Start with a literal format, without -v") }]
    : [];
}

function unwrapTest(args: readonly Argument[]): Step[] {
  const mightHaveSubscript = (arg: Argument | undefined): boolean =>
    arg !== undefined && (arg.value?.includes("[") ?? true);
  const suspect = args.find(
    (arg, at) => couldBe(arg, "-v") && (arg.words !== "one" || mightHaveSubscript(args[at + 1])),
  );
  return suspect ? [{ refusal: opaque(suspect.source, "Quote each variable, and avoid -v") }] : [];
}

export const BUILTINS: ReadonlyMap<string, Unwrapper> = new Map([
  ["export", assigning(/^-[np]$/)],
  ["read", assigning(/^-r$/)],
  ["unset", assigning(/^-v$/)],
  ...["declare", "typeset", "local", "readonly"].map(
    (name) => [name, assigning(/^-[xrp]$/)] as const,
  ),
  ["printf", unwrapPrintf],
  ["test", unwrapTest],
  ["[", unwrapTest],
]);
