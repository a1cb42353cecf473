import type { SyntaxNode } from "unbash";

/** Judging cannot be interrupted, so its work is bounded. Each method throws a RangeError past that. */
export interface Budget {
  script(text: string): void;
  node(node: SyntaxNode): void;
  program(argumentCount: number): void;
  path(path: string): void;
}

/** A unit is about one word looked at. All of them take a fraction of a second. */
const MAX_WORK = 400_000;
const MAX_OPEN_BRACKETS = 1000;

export function createBudget(): Budget {
  let spent = 0;
  const spend = (work: number): void => {
    spent += work;
    if (spent > MAX_WORK) throw new RangeError("The command is too involved to judge.");
  };
  return {
    // The parser needs seconds for brackets that are opened by the thousand and never closed.
    script: (text) => spend(deepestBracket(text) > MAX_OPEN_BRACKETS ? Infinity : text.length / 4),
    // It also reads a word's text again at each level of nesting.
    node: (node) => spend(1 + (node.type === "Word" ? node.text.length / 8 : 0)),
    program: (argumentCount) => spend(25 + argumentCount),
    path: (path) => spend(100 * path.split("/").length),
  };
}

function deepestBracket(text: string): number {
  let [open, deepest] = [0, 0];
  for (const [bracket] of text.matchAll(/[()]/g)) {
    open = Math.max(open + (bracket === "(" ? 1 : -1), 0);
    deepest = Math.max(deepest, open);
  }
  return deepest;
}
