// Node's own TextDecoder misreads windows-1252 on Node 20, and nothing in Node encodes to these.
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import type { Codec } from "./codec.js";

const MULTI_BYTE = /^(gbk|gb18030|big5|euc-jp|iso-2022-jp|shift_jis|euc-kr)$/;

export function standardName(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name === null || name === "replacement" ? undefined : name;
}

export function legacyCodec(name: string): Codec {
  const decoder = new TextDecoder(name);
  let encoder: ((text: string) => Uint8Array) | undefined;
  return {
    name,
    decode: (bytes) => decoder.decode(bytes),
    encode(text: string): Uint8Array | undefined {
      encoder ??= (MULTI_BYTE.test(name) ? createMultibyteEncoder : createSinglebyteEncoder)(name);
      try {
        const bytes = encoder(text);
        // The standard folds a few characters into others, such as ¥ into a backslash.
        return decoder.decode(bytes) === text ? bytes : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
