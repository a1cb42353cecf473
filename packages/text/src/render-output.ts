import { stripEscapes } from "./strip-escapes.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these move a terminal's cursor
const REDRAWS = /\r(?!\n)|\x08|\x1b\[\d*[AFG]/;
const MOVES = /(\r?\n|\r|\x08|\x1b\[(?:[01]?G|\d*[ABF]|[02]?K|0?J))/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these move a terminal's cursor

/** A program's output without escape codes, and with only the last frame of what it drew again and again. */
export function renderOutput(text: string): string {
  if (!REDRAWS.test(text)) return stripEscapes(text);
  /** Each in pieces, so that a backspace costs little in a long one. */
  const lines: string[][] = [[]];
  const endings: string[] = [];
  let [row, isAtStart] = [0, false];

  function move(code: string): void {
    const line = lines[row] ?? [];
    const count = Number.parseInt(code.slice(2), 10) || 1;
    const kind = code.at(-1);
    if (kind === "\b") {
      const rest = line.pop()?.slice(0, -1);
      if (rest) line.push(rest);
    } else if (kind === "K" || kind === "J") {
      if (isAtStart || code.endsWith("2K")) line.length = 0;
      if (kind === "J") lines.length = row + 1;
    } else {
      if (kind === "\n") {
        endings[row] = code;
        lines[++row] ??= [];
      } else if (kind === "A" || kind === "F") row = Math.max(row - count, 0);
      else if (kind === "B") row = Math.min(row + count, lines.length - 1);
      isAtStart = true;
    }
  }

  for (const [at, piece] of text.split(MOVES).entries()) {
    const shown = at % 2 === 0 ? stripEscapes(piece) : move(piece);
    if (!shown) continue;
    if (isAtStart) lines[row] = [];
    lines[row]?.push(shown);
    isAtStart = false;
  }
  return lines
    .map((line, at) => line.join("") + (at < lines.length - 1 ? endings[at] : ""))
    .join("");
}
