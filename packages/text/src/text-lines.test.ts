import fc from "fast-check";
import { expect, test } from "vitest";
import { collect } from "#support/memory";
import { textLines } from "./text-lines.js";

const ENCODERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
];

async function read(bytes, size = 3, maxBytes = 1000) {
  const chunks = Array.from({ length: bytes.length / size + 1 }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
  return collect(textLines(chunks, maxBytes));
}

test("gives the same lines in any encoding, with any ending, however the bytes arrive", async () => {
  const line = fc.string({ unit: fc.constantFrom(..."a é😀\u0a0a\u0d00\uFFFD"), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      fc.constantFrom(...ENCODERS),
      fc.integer({ min: 1, max: 9 }),
      async (lines, ending, isEnded, encode, size) => {
        const bytes = encode(lines.join(ending) + (isEnded ? ending : ""));
        expect(await read(bytes, size)).toEqual(
          lines.map((text, at) => ({ number: at + 1, text })),
        );
      },
    ),
  );
});

test.each([
  [Buffer.from("a\n\nni\xf1o\n", "latin1"), "line 3 is not UTF-8"],
  [Buffer.from("abc\r\nb\0"), "line 2 is not UTF-8"],
  [Buffer.from(`a\n${"b".repeat(2000)}`), "line 2 is longer than 1000 bytes"],
])("names a line that it cannot read (%#)", async (bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
