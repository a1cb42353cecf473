export interface WantedLines {
  /** The first line wanted, from 1. */
  readonly offset: number;
  readonly limit: number;
  /** No further line is begun once more than this is held. */
  readonly maxBytes: number;
  /** A longer line is clipped to this many characters. */
  readonly maxLineLength: number;
}

export interface LineRun {
  readonly lines: readonly string[];
  /** The indexes in `lines` of those that were clipped. */
  readonly clipped: readonly number[];
  /** Whether any line follows them. */
  readonly more: boolean;
}

/** Picks the wanted lines from a stream of bytes in which 0x0A is always a line feed. */
export interface LineWindow {
  /** False once no more is wanted. Unless it is the last, the chunk may be reused afterwards. */
  add(chunk: Buffer, isLast?: boolean): boolean;
  bytes(): Buffer;
  /** From `bytes()`, decoded. */
  lines(text: string): LineRun;
}

const NEWLINE = 0x0a;
/** The end of a longer line is not looked for, unless a later line is asked for by number. */
const MAX_SKIPPED_BYTES = 256 * 1024 * 1024;

export function createLineWindow(wanted: WantedLines): LineWindow {
  const { offset, limit, maxBytes, maxLineLength } = wanted;
  // No character takes more than four bytes, so one that is split here falls to the clipping.
  const maxLineBytes = 4 * (maxLineLength + 2);
  const pieces: Buffer[] = [];
  let held = 0;
  let line = 1;
  let lineBytes = 0;
  let more = false;

  function add(chunk: Buffer, isLast = false): boolean {
    let at = 0;
    while (line < offset && at < chunk.length) {
      const found = chunk.indexOf(NEWLINE, at);
      at = found < 0 ? chunk.length : found + 1;
      if (found >= 0) line++;
    }
    let keptFrom = at;
    while (at < chunk.length) {
      more =
        lineBytes === 0 ? line >= offset + limit || held > maxBytes : lineBytes > MAX_SKIPPED_BYTES;
      if (more) break;
      const found = chunk.indexOf(NEWLINE, at);
      const end = found < 0 ? chunk.length : found;
      const kept = Math.min(end - at, Math.max(maxLineBytes - lineBytes, 0));
      if (at + kept < end) {
        pieces.push(Buffer.from(chunk.subarray(keptFrom, at + kept)));
        keptFrom = end;
      }
      held += Math.min(kept, maxLineLength) + 1;
      lineBytes = found < 0 ? lineBytes + end - at : 0;
      at = Math.min(end + 1, chunk.length);
      if (found >= 0) line++;
    }
    const rest = chunk.subarray(keptFrom, at);
    if (rest.length > 0) pieces.push(isLast ? rest : Buffer.from(rest));
    return !more;
  }

  return {
    add,
    bytes: () => (pieces.length === 1 && pieces[0]) || Buffer.concat(pieces),
    lines(text: string): LineRun {
      const lines = text.split(text.includes("\r") ? /\r?\n/ : "\n");
      if (lines.at(-1) === "") lines.pop();
      const clipped: number[] = [];
      lines.forEach((whole, at) => {
        if (whole.length <= maxLineLength) return;
        lines[at] = whole.slice(0, maxLineLength).replace(/[\ud800-\udbff]$/, "");
        clipped.push(at);
      });
      return { lines, clipped, more };
    },
  };
}
