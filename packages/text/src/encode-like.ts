import { encodeOrRefuse, UNICODE } from "./codec.js";
import { detectSourceEncoding, fromHead } from "./detect-encoding.js";
import { type ByteSource, fill } from "./read-bytes.js";

/** Line endings are judged by this much of a file. */
const SAMPLE_BYTES = 1024 * 1024;

/**
 * The bytes of `text` as it would stand in an existing file: in its encoding, with CRLF if it has
 * no other line ending, and after its byte order mark unless this is to be `appended`. With no
 * file, or a binary one, they are UTF-8. Throws a RangeError for text that cannot be encoded.
 */
export async function encodeLike(
  model: ByteSource | undefined,
  text: string,
  { appended = false }: { readonly appended?: boolean } = {},
): Promise<Uint8Array> {
  const buffer = Buffer.allocUnsafe(Math.min(model?.size ?? 0, SAMPLE_BYTES));
  const head = model ? await fill(model, buffer, 0) : buffer;
  const found = fromHead(head);
  if (!model || !found) return encodeOrRefuse(UNICODE["utf-8"], text);

  // ASCII is the same in every encoding that the head leaves open.
  const isAscii = Buffer.byteLength(text) === text.length;
  const encoding =
    found !== "open" ? found : isAscii ? undefined : await detectSourceEncoding(model);
  const { codec = UNICODE["utf-8"], markBytes = 0 } = encoding ?? {};
  const sample = found === "open" ? head.toString("latin1") : codec.decode(head);
  const isCrlf = sample.includes("\r\n") && !/(?<!\r)\n/.test(sample);
  const lines = isCrlf ? text.replace(/\r?\n/g, "\r\n") : text;
  const lacksMark = markBytes > 0 && !appended && !text.startsWith("\uFEFF");
  return encodeOrRefuse(codec, lacksMark ? `\uFEFF${lines}` : lines);
}
