import { isUtf8 } from "node:buffer";

/**
 * Text from UTF-8 or UTF-16 bytes, without a byte order mark. Malformed bytes become U+FFFD or,
 * with `strict`, throw an error that says where they are.
 */
export function decodeText(bytes: Uint8Array, options: { readonly strict?: boolean } = {}): string {
  const encoding = sniff(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (options.strict) {
    const malformed = encoding === "utf-8" ? !isUtf8(bytes) : !isUtf16(bytes, encoding);
    // A NUL is how UTF-32 and binary files look through either decoder.
    const at = text.indexOf(malformed ? "\uFFFD" : "\0");
    if (at >= 0) throw notText(text.slice(0, at).split("\n").length);
  }
  return text;
}

export function notText(line: number): Error {
  return new Error(`line ${line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
}

/** By the byte order mark or, without one, by two ASCII characters at the start. */
export function sniff([a, b, c, d]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return "utf-8";
}

function isUtf16(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
