import { isUtf8 } from "node:buffer";

export type UnicodeName = "utf-8" | "utf-16le" | "utf-16be";

/**
 * For settings and data, where a guess would do harm: text from UTF-8 or UTF-16 bytes, without a
 * byte order mark. Anything else throws an error that names the line.
 */
export function decodeUnicode(bytes: Uint8Array): string {
  const encoding = unicodeForm(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const malformed = encoding === "utf-8" ? !isUtf8(bytes) : !isUtf16(bytes, encoding);
  // A NUL is how UTF-32 and binary files look through either decoder.
  const at = text.indexOf(malformed ? "\uFFFD" : "\0");
  if (at >= 0) throw notText(text.slice(0, at).split("\n").length);
  return text;
}

export function notText(line: number): Error {
  return new Error(`line ${line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
}

/** By the byte order mark or, without one, by two ASCII characters at the start. */
export function unicodeForm(bytes: Uint8Array): UnicodeName {
  const [a, b, c, d] = bytes.subarray(0, 4);
  if (a && b === 0 && c && d === 0) return "utf-16le";
  if (a === 0 && b && c === 0 && d) return "utf-16be";
  return markedAs(bytes) ?? "utf-8";
}

/** What the byte order mark says, if there is one. */
export function markedAs(bytes: Uint8Array): UnicodeName | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : undefined;
}

function isUtf16(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
