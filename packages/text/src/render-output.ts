import { stripEscapes } from "./strip-escapes.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these move a terminal's cursor
const REDRAWS = /\r(?!\n)|\x08|\x1b\[\d*[AFG]/;
const MOVES = /(\r(?!\n)|\x08|\n|\x1b\[[01]?G|\x1b\[\d*[AF])/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these move a terminal's cursor

/** A program's output without escape codes, and with only the last frame of what it drew again and again. */
export function renderOutput(text: string): string {
  if (!REDRAWS.test(text)) return stripEscapes(text);
  const lines = [""];
  let [row, isAtStart] = [0, false];
  for (const [at, piece] of text.split(MOVES).entries()) {
    const line = lines[row] ?? "";
    if (at % 2 === 0) {
      const shown = stripEscapes(piece);
      if (shown === "" || (isAtStart && shown === "\r")) continue;
      [lines[row], isAtStart] = [isAtStart ? shown : line + shown, false];
    } else if (piece === "\b") lines[row] = line.slice(0, -1);
    else {
      if (piece === "\n") lines[++row] ??= "";
      else if (/[AF]$/.test(piece))
        row = Math.max(row - (Number.parseInt(piece.slice(2), 10) || 1), 0);
      isAtStart = true;
    }
  }
  return lines.join("\n");
}
