import { asBuffer, type Codec } from "./codec.js";

/**
 * For `text` that `codec` decoded from `bytes`: the byte at which a character begins. The function
 * must be asked in ascending order, and is then linear over all its calls.
 */
export function byteOffsets(codec: Codec, bytes: Uint8Array, text: string): (at: number) => number {
  const buffer = asBuffer(bytes);
  if (codec.name.startsWith("utf-16")) return (at) => Math.min(2 * at, bytes.length);
  if (text.length === bytes.length) return (at) => at;

  // Encoding the text again gives its length, except for malformed bytes and for the characters
  // that a table holds twice. Those are found by halving, and measured by decoding.
  function measure(part: string, from: number): number {
    const encoded = codec.encode(part);
    if (encoded && buffer.subarray(from, from + encoded.length).equals(encoded)) {
      return encoded.length;
    }
    let half = part.length >> 1;
    if (/[\udc00-\udfff]/.test(part[half] ?? "")) half--;
    if (half > 0) {
      const first = measure(part.slice(0, half), from);
      return first + measure(part.slice(half), from + first);
    }
    const isWidth = (width: number): boolean =>
      from + width <= bytes.length && codec.decode(buffer.subarray(from, from + width)) === part;
    return [4, 3, 2].find(isWidth) ?? 1;
  }

  let character = 0;
  let byte = 0;
  return (at) => {
    for (const part of text.slice(character, at).split(/(\uFFFD)/)) byte += measure(part, byte);
    character = at;
    return byte;
  };
}
