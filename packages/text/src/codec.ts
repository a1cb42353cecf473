import type { UnicodeName } from "./unicode.js";

/** One encoding. To a codec, a byte order mark is a character like any other. */
export interface Codec {
  /** As the Encoding Standard spells it, in lower case. */
  readonly name: string;
  /** Malformed bytes become U+FFFD. */
  decode(bytes: Uint8Array): string;
  /** Undefined for text that the encoding cannot hold. */
  encode(text: string): Uint8Array | undefined;
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function utf16(name: "utf-16le" | "utf-16be"): Codec {
  const ordered = (bytes: Buffer): Buffer =>
    name === "utf-16le" ? bytes : Buffer.from(bytes).swap16();
  return {
    name,
    decode(bytes: Uint8Array): string {
      const odd = bytes.length % 2;
      const units = ordered(asBuffer(bytes).subarray(0, bytes.length - odd));
      return units.toString("utf16le").toWellFormed() + (odd ? "\uFFFD" : "");
    },
    encode: (text) => (text.isWellFormed() ? ordered(Buffer.from(text, "utf16le")) : undefined),
  };
}

export const UNICODE: Readonly<Record<UnicodeName, Codec>> = {
  "utf-8": {
    name: "utf-8",
    decode: (bytes) => asBuffer(bytes).toString(),
    encode: (text) => (text.isWellFormed() ? Buffer.from(text) : undefined),
  },
  "utf-16le": utf16("utf-16le"),
  "utf-16be": utf16("utf-16be"),
};

/** The codec for a label such as `Latin1` or `sjis`. The tables are loaded when first needed. */
export async function codecFor(label: string): Promise<Codec | undefined> {
  if (/^utf-?8$/i.test(label)) return UNICODE["utf-8"];
  const { legacyCodec, standardName } = await import("./legacy-codec.js");
  const name = standardName(label);
  if (name === undefined) return undefined;
  return Object.hasOwn(UNICODE, name) ? UNICODE[name as UnicodeName] : legacyCodec(name);
}

/** Throws a RangeError that names the first character that the encoding cannot hold. */
export function encodeOrRefuse(codec: Codec, text: string): Uint8Array {
  const bytes = codec.encode(text);
  if (bytes) return bytes;
  const misfit = [...new Set(text)].find((character) => !codec.encode(character)) ?? "";
  const code = (misfit.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  throw new RangeError(
    misfit.isWellFormed()
      ? `the file is in ${codec.name}, which cannot hold ${JSON.stringify(misfit)} (U+${code}). ` +
          "Use other characters or an escape, or have the file converted to UTF-8 first"
      : `the text holds U+${code}, half of a surrogate pair, which no encoding can store`,
  );
}
