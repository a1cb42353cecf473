import { StringDecoder } from "node:string_decoder";

const NEWLINE = 0x0a;
const CHUNK_BYTES = 256 * 1024;

export interface ByteSource {
  /** A guess at the length, used only to size a buffer. */
  readonly size: number;
  /** Fills `buffer` with the next bytes and resolves to how many; 0 at the end. */
  read(buffer: Uint8Array): Promise<number>;
}

export interface LineWindow {
  /** The first line wanted, from 1. */
  readonly offset: number;
  readonly limit: number;
  /** Reading stops once more than this is held, even in mid-line. */
  readonly maxBytes: number;
}

/**
 * A run of lines from UTF-8 bytes, without their LF or CRLF, and whether more follows them.
 * Memory depends on `maxBytes` only, whatever the size of the source or of its lines.
 */
export async function readLines(
  source: ByteSource,
  { offset, limit, maxBytes }: LineWindow,
): Promise<{ lines: string[]; more: boolean }> {
  const buffer = Buffer.allocUnsafe(Math.min(Math.max(source.size, 1024), CHUNK_BYTES));
  const decoder = new StringDecoder("utf8");
  let text = "";
  let held = 0;
  let line = 1;
  let more = false;

  while (!more) {
    const chunk = buffer.subarray(0, await source.read(buffer));
    if (chunk.length === 0) break;
    let at = 0;
    const advanceTo = (wanted: number): number => {
      while (line < wanted && at < chunk.length) {
        const found = chunk.indexOf(NEWLINE, at);
        at = found < 0 ? chunk.length : found + 1;
        if (found >= 0) line++;
      }
      return at;
    };
    const start = advanceTo(offset);
    const end = advanceTo(offset + limit);
    text += decoder.write(chunk.subarray(start, end));
    held += end - start;
    more = end < chunk.length || held > maxBytes;
  }

  text += decoder.end();
  if (offset === 1 && text.startsWith("\uFEFF")) text = text.slice(1);
  const lines = text.split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return { lines, more };
}
