import { compareLines, sharedEnds } from "./differences.js";
import { indentOf, plainQuotes } from "./loose-match.js";
import { createReindenter, type IndentPair } from "./reindent.js";

interface LooseEdit {
  /** What the file holds where `wanted` matched. It has as many lines. */
  readonly found: string;
  readonly wanted: string;
  readonly replacement: string;
  readonly startsLine: boolean;
  /** The file's text near the match, which shows how it indents. */
  readonly surroundings: string;
}

/**
 * The replacement as it should stand in the file. Lines that the edit only repeats stay the file's
 * own, and the others take on its indentation.
 */
export function fitReplacement(edit: LooseEdit): string {
  const [found, wanted, lines] = [edit.found, edit.wanted, edit.replacement].map((text) =>
    text.split("\n"),
  ) as [string[], string[], string[]];
  const pairs = wanted.flatMap((line, at): IndentPair[] =>
    line.trim() === "" || (at === 0 && !edit.startsLine)
      ? []
      : [{ at, given: indentOf(line), real: indentOf(found[at] ?? "") }],
  );
  const reindent = createReindenter(pairs, [...wanted, ...lines], edit.surroundings);

  const fitted: string[] = [];
  let at = 0;
  for (const { isSame, before, after } of compareLines(wanted, lines)) {
    for (const [index, line] of after.entries()) {
      const near = at + Math.min(index, Math.max(before.length - 1, 0));
      const own = found[near] ?? "";
      const isMidLine = fitted.length === 0 && !edit.startsLine;
      if (isSame) fitted.push(own);
      else if (line.trim() === "") fitted.push(isMidLine ? line : "");
      else {
        const indent = isMidLine
          ? indentOf(line)
          : reindent(indentOf(line), near, fitted.length === 0);
        const body = line.trimStart();
        const old = before[index];
        fitted.push(
          indent + (old === undefined ? body : withQuotesOf(own.trim(), old.trim(), body)),
        );
      }
    }
    at += before.length;
  }
  return fitted.join("\n");
}

/** What `line` repeats of `old` keeps the file's quotes. The rest has plain ones if the file has. */
function withQuotesOf(own: string, old: string, line: string): string {
  if (own === old) return line;
  const [head, tail] = sharedEnds(old, line);
  const changed = line.slice(head, line.length - tail);
  const fitted = own === plainQuotes(own) ? plainQuotes(changed) : changed;
  return own.slice(0, head) + fitted + own.slice(own.length - tail);
}
