import fc from "fast-check";
import { expect, test } from "vitest";
import { byteOffsets } from "./byte-offsets.js";
import { codecFor } from "./codec.js";
import { openText } from "./text-file.js";

const ENCODINGS = ["utf-8", "shift_jis", "gbk", "euc-jp", "euc-kr", "big5", "windows-1252"];
const byte = fc.oneof(
  fc.integer({ min: 0x80, max: 0xff }),
  fc.constantFrom(10, 13, 32, 0x5c, 0x61),
);

test.each(ENCODINGS)(
  "in %s, any bytes part at a character's offset as the text does",
  async (name) => {
    const codec = await codecFor(name);
    fc.assert(
      fc.property(fc.array(byte, { maxLength: 40, size: "max" }), fc.nat(), (list, choice) => {
        const bytes = Buffer.from(list);
        const text = codec.decode(bytes);
        const characters = text.match(/.\p{M}*/gsu) ?? [];
        const at = characters.slice(0, choice % (characters.length + 1)).join("").length;
        const offset = byteOffsets(codec, bytes, text)(at);
        const halves = [bytes.subarray(0, offset), bytes.subarray(offset)].map(codec.decode);
        expect(halves).toEqual([text.slice(0, at), text.slice(at)]);
      }),
      { numRuns: 500 },
    );
  },
);

test.each([
  ["a\r\nb\nc", 1, "a+\r\n\r\nb\nc"],
  ["a\r\nb\nc", 2, "a\r\n+\nb\nc"],
  ["a\nb\r\nc", 5, "a\nb\r\nc+\r\n"],
  ["a", 1, "a+\n"],
])("in %j a line break at %i is like its line's", async (before, at, after) => {
  const file = await openText(Buffer.from(before));
  expect(String(file.splice([{ start: at, end: at, text: "+\n" }]))).toBe(after);
});

test("a change that would join malformed bytes into a character is refused", async () => {
  const file = await openText(Buffer.from("\xef\xbb\xbf\xc3x\xa9", "latin1"));
  expect(() => file.splice([{ start: 1, end: 2, text: "" }])).toThrow("would run together");
});
