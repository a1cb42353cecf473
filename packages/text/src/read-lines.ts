import { isAscii } from "node:buffer";
import { UNICODE } from "./codec.js";
import { detectEncoding, detectSourceEncoding, fromHead } from "./detect-encoding.js";
import { createLineWindow, type LineRun, type WantedLines } from "./line-window.js";
import { type ByteSource, fill } from "./read-bytes.js";

const CHUNK_BYTES = 256 * 1024;

/**
 * A run of lines from a file in any encoding, without their LF or CRLF. Undefined where it is not
 * text. Memory depends on `maxBytes` only, whatever the size of the file or of its lines.
 */
export async function readLines(
  source: ByteSource,
  wanted: WantedLines,
): Promise<LineRun | undefined> {
  // Files under /proc and the like say that they are empty.
  const buffer = Buffer.allocUnsafe(Math.min((source.size || CHUNK_BYTES) + 1, CHUNK_BYTES));
  const head = await fill(source, buffer, 0);
  const known = fromHead(head);
  if (!known) return undefined;

  const { codec, markBytes } = known === "open" ? { codec: undefined, markBytes: 0 } : known;
  // UTF-16 passes through UTF-8, so that a line feed is the same byte in all that the window sees.
  const wide = codec?.name.startsWith("utf-16") && new TextDecoder(codec.name, { ignoreBOM: true });
  const window = createLineWindow(wanted);
  let chunk = head.subarray(markBytes);
  let position = head.length;
  let isLast = head.length < buffer.length;
  while (
    window.add(wide ? Buffer.from(wide.decode(chunk, { stream: !isLast })) : chunk, isLast) &&
    !isLast
  ) {
    chunk = await fill(source, buffer, position);
    position += chunk.length;
    isLast = chunk.length < buffer.length;
  }

  const bytes = window.bytes();
  if (codec || isAscii(bytes)) return window.lines(UNICODE["utf-8"].decode(bytes));
  const isWhole = isLast && position === head.length;
  const encoding = await (isWhole ? detectEncoding(head) : detectSourceEncoding(source));
  return encoding && window.lines(encoding.codec.decode(bytes));
}
