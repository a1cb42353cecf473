import { codecFor } from "./codec.js";
import { detectEncoding, fromHead } from "./detect-encoding.js";
import { markedAs } from "./unicode.js";

/**
 * Text from bytes in any encoding, without a byte order mark. Undefined where they are not text.
 * The mark decides, then a `declared` label such as `Shift_JIS`, then the bytes themselves.
 */
export async function decodeText(
  bytes: Uint8Array,
  declared?: string,
): Promise<string | undefined> {
  const codec = declared && !markedAs(bytes) ? await codecFor(declared) : undefined;
  // Servers label all sorts of things as text.
  if (codec && (codec.name.startsWith("utf-16") || fromHead(bytes))) return codec.decode(bytes);
  const encoding = await detectEncoding(bytes);
  return encoding?.codec.decode(bytes.subarray(encoding.markBytes));
}
