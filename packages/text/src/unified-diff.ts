const CONTEXT_LINES = 3;
/** Comparing costs the square of this. Past it, all lines count as changed. */
const MAX_CHANGED_LINES = 2000;

/** The hunks of a unified diff, with no file names. Empty where the texts are the same. */
export async function unifiedDiff(before: string, after: string): Promise<string> {
  const { structuredPatch } = await import("diff");
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_CHANGED_LINES };
  const hunks = structuredPatch("", "", before, after, "", "", options)?.hunks ?? [
    wholeHunk(before, after),
  ];
  const range = (start: number, count: number): string =>
    `${count === 0 ? start - 1 : start},${count}`;
  return hunks
    .map(
      (it) =>
        `@@ -${range(it.oldStart, it.oldLines)} +${range(it.newStart, it.newLines)} @@\n${it.lines.join("\n")}\n`,
    )
    .join("");
}

interface Hunk {
  readonly oldStart: number;
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
  readonly lines: readonly string[];
}

function wholeHunk(before: string, after: string): Hunk {
  const marked = (mark: string, text: string): string[] =>
    text === ""
      ? []
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => mark + line);
  const [removed, added] = [marked("-", before), marked("+", after)];
  return {
    oldStart: 1,
    oldLines: removed.length,
    newStart: 1,
    newLines: added.length,
    lines: removed.concat(added),
  };
}
