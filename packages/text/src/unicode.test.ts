import { expect, test } from "vitest";
import { decodeUnicode } from "./unicode.js";

const text = "a = 'niño 😀'\r\n";

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", Buffer.from(text, "utf16le")],
  ["UTF-16LE with a BOM", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", Buffer.from(text, "utf16le").swap16()],
  ["UTF-16BE with a BOM", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("decodes %s", (_, bytes) => {
  expect(decodeUnicode(bytes)).toBe(text);
});

test("malformed bytes are refused with their line", () => {
  const bytes = Buffer.from("one\nniño\n", "latin1");
  expect(() => decodeUnicode(bytes)).toThrow(/^line 2 is not UTF-8/);
  const utf32 = Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]);
  expect(() => decodeUnicode(utf32)).toThrow(/^line 1/);
});
