import { type HunkData, parseDiff } from "react-diff-view";
import { counted } from "../parts/format.js";
import { visible } from "../parts/visible.js";

/** A run of a diff's lines that can be drawn by itself. */
export interface Piece {
  readonly start: number;
  readonly lines: readonly string[];
  /** It starts inside a hunk, at the line numbers in `header`. */
  readonly isContinued: boolean;
  readonly header: string;
}

const PIECE_LINES = 400;
const PIECE_CHARACTERS = 60_000;
const MAX_LINE = 5000;
/** The parser wants a file's heading. The real name stays out of it, since a name can hold anything. */
const HEADING = "diff --git a/file b/file\n--- a/file\n+++ b/file";

export function inPieces(text: string): Piece[] {
  const pieces: (Piece & { lines: string[] })[] = [];
  let [oldLine, newLine, size] = [0, 0, 0];
  for (const [start, line] of text.replace(/\n$/, "").split("\n").entries()) {
    const range = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    const isFull = size > PIECE_CHARACTERS || (pieces.at(-1)?.lines.length ?? 0) >= PIECE_LINES;
    // "\ No newline at end of file" belongs with the line before it.
    if (start === 0 || (isFull && !line.startsWith("\\"))) {
      pieces.push({
        start,
        lines: [],
        isContinued: !range,
        header: `@@ -${oldLine} +${newLine} @@`,
      });
      size = 0;
    }
    pieces.at(-1)?.lines.push(line);
    size += Math.min(line.length, MAX_LINE);
    if (range) [oldLine, newLine] = [Number(range[1]), Number(range[2])];
    if (line[0] === " " || line[0] === "-") oldLine++;
    if (line[0] === " " || line[0] === "+") newLine++;
  }
  return pieces;
}

/** `note` tells what the table cannot show. */
export function parseHunks({ lines, isContinued, header }: Piece): {
  hunks: HunkData[];
  note?: string;
} {
  // A carriage return on every line is the file's line ending. On only some, it is worth seeing.
  const isCrlf = lines.every((line, at) => /^[@\\]|\r$/.test(line) || lines[at + 1]?.[0] === "\\");
  const shown = lines.map((line) => visible(clipped(isCrlf ? line.replace(/\r$/, "") : line)));
  const [file] = parseDiff([HEADING, ...(isContinued ? [header] : []), ...shown].join("\n"));
  const { hunks = [], oldEndingNewLine, newEndingNewLine } = file ?? {};
  if (oldEndingNewLine === newEndingNewLine) return { hunks };
  return {
    hunks,
    note: `The ${newEndingNewLine ? "old" : "new"} text has no line break at its end.`,
  };
}

function clipped(line: string): string {
  if (line.length <= MAX_LINE) return line;
  return `${line.slice(0, MAX_LINE)} … ${counted(line.length - MAX_LINE, "more character")}`;
}
