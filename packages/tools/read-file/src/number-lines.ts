import { keepStart, type LineRun, TRUNCATION_MARK } from "@yantra/text";

export interface Layout {
  /** The number of the first line. */
  readonly offset: number;
  readonly maxOutputBytes: number;
  /** The call's own `limit`. Whoever gets that many lines need not be told that more follow. */
  readonly askedFor: number | undefined;
  /** Why a document's text stops after these lines, though the document goes on. */
  readonly shortfall?: string;
}

/** For the mark, and the line that says how to go on. */
const NOTE_BYTES = 100;
const NUMBER = /^ *\d*\t?/;

export interface NumberedLines {
  readonly text: string;
  readonly truncated?: boolean;
  readonly data: {
    readonly text: string;
    readonly offset: number;
    readonly nextOffset: number | null;
    readonly clippedLines: readonly number[];
  };
}

/** The lines with their numbers, within the limit, and with a note on all that is left out. */
export function numberLines(
  { lines, clipped, more }: LineRun,
  { offset, maxOutputBytes, askedFor, shortfall }: Layout,
): NumberedLines {
  const dataOf = (
    shown: readonly string[],
    cut: readonly number[],
    goesOn: boolean,
  ): NumberedLines["data"] => ({
    text: shown.length > 0 ? `${shown.join("\n")}\n` : "",
    offset,
    nextOffset: goesOn ? offset + shown.length : null,
    clippedLines: cut.map((at) => offset + at),
  });
  if (lines.length === 0) {
    return { text: "(empty file or offset beyond end of file)", data: dataOf([], [], false) };
  }

  const numbered = lines.map((line, at) => `${String(offset + at).padStart(6)}\t${line}`);
  for (const at of clipped) numbered[at] += "... [line truncated]";
  const text = `${numbered.join("\n")}\n`;
  const goesOn = more || shortfall !== undefined;
  const notes =
    (clipped.length > 0 ? "(Long lines were clipped. Read one with limit=1, or grep it.)\n" : "") +
    (more && lines.length !== askedFor ? `(More follows. ${goOn(offset + lines.length)})\n` : "") +
    (shortfall ? `(${shortfall})\n` : "");
  if (Buffer.byteLength(text) + notes.length <= maxOutputBytes) {
    const truncated = clipped.length > 0 || shortfall !== undefined;
    return { text: text + notes, truncated, data: dataOf(lines, clipped, goesOn) };
  }

  const kept = keepStart(text.slice(0, -1), Math.max(maxOutputBytes - NOTE_BYTES, 1));
  const keptLines = kept.split("\n");
  const last = keptLines.length - 1;
  const next = offset + keptLines.length;
  const endsWithLine = text[kept.length] === "\n";
  const note = endsWithLine
    ? goOn(next)
    : `Line ${next - 1} is too long; grep it. Any others start at offset=${next}.`;
  const shown = keptLines.map((line, at) => line.replace(NUMBER, "").slice(0, lines[at]?.length));
  const cut = new Set([...clipped.filter((at) => at <= last), ...(endsWithLine ? [] : [last])]);
  return {
    text: `${kept}${TRUNCATION_MARK}\n${note}`,
    truncated: true,
    data: dataOf(shown, [...cut], goesOn || shown.length < lines.length),
  };
}

function goOn(offset: number): string {
  return `Continue with offset=${offset}.`;
}
