import type { ToolOutput } from "@yantra/core";
import { keepStart, type LineRun, TRUNCATION_MARK } from "@yantra/text";

interface Layout {
  /** The number of the first line. */
  readonly offset: number;
  readonly maxOutputBytes: number;
  /** Whether to say that more lines follow. */
  readonly goesOn: boolean;
}

/** For the mark, and the line that says how to go on. */
const NOTE_BYTES = 100;

/** The lines with their numbers, within the limit, and with a note on all that is left out. */
export function numberLines(
  { lines, clipped }: LineRun,
  { offset, maxOutputBytes, goesOn }: Layout,
): ToolOutput {
  const numbered = lines.map((line, at) => `${String(offset + at).padStart(6)}\t${line}`);
  for (const at of clipped) numbered[at] += "... [line truncated]";
  const text = `${numbered.join("\n")}\n`;
  const notes =
    (clipped.length > 0 ? "(Long lines were clipped. Read one with limit=1, or grep it.)\n" : "") +
    (goesOn ? `(More follows. ${goOn(offset + lines.length)})\n` : "");
  if (Buffer.byteLength(text) + notes.length <= maxOutputBytes) {
    return clipped.length > 0 ? { text: text + notes, truncated: true } : text + notes;
  }

  const kept = keepStart(text.slice(0, -1), Math.max(maxOutputBytes - NOTE_BYTES, 1));
  const next = offset + kept.split("\n").length;
  const note =
    text[kept.length] === "\n"
      ? goOn(next)
      : `Line ${next - 1} is too long; grep it. Any others start at offset=${next}.`;
  return { text: `${kept}${TRUNCATION_MARK}\n${note}`, truncated: true };
}

function goOn(offset: number): string {
  return `Continue with offset=${offset}.`;
}
