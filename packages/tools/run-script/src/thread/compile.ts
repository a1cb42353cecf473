import { transform } from "sucrase";
import type { Failed } from "../messages.js";
import { watchAsync } from "./watch-async.js";

/** The name under which the engine knows the script. */
export const FILE = "script.js";

/** Code in a Markdown fence, which would parse as three template strings. */
const FENCED = /^(\s*)```\w*(\r?\n[\s\S]*)```\s*$/;
const MODULE_SYNTAX = /^\s*(import\b(?!\s*\()|export\b)/;

/** An expression for an async function with this body, in JavaScript, with each line where it was. */
export async function compile(code: string): Promise<string | Failed> {
  try {
    const plain = transform(`(async function () {${code.replace(FENCED, "$1$2")}\n})`, {
      transforms: ["typescript"],
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
    // Most scripts have no async function of their own, and need no second parser.
    return /\basync\b/.test(code) ? watchAsync(plain) : plain;
  } catch (error) {
    const { message, loc } = Object(error);
    return syntaxError(String(message).replace(/ \(\d+:\d+\)$/, ""), loc?.line, code);
  }
}

export function syntaxError(message: string, line: number | undefined, code: string): Failed {
  const lines = code.split("\n");
  const at = line && Math.min(line, lines.length);
  const source = lines[(at ?? 0) - 1] ?? "";
  const advice = MODULE_SYNTAX.test(source)
    ? " A script is a function's body, with no import or export."
    : "";
  return {
    kind: "failed",
    code: "invalid_input",
    line: at,
    message: `SyntaxError: ${message}.${advice}`,
  };
}

/** The innermost line of the script in one of the engine's stack traces. */
export function lineIn(stack: string): number | undefined {
  return Number(/\bscript\.js:(\d+)/.exec(stack)?.[1]) || undefined;
}
