import { expect, test } from "vitest";
import { readOutput } from "./read-output.js";
import { renderOutput } from "./render-output.js";

test.each([
  ["1%\r50%\r100%\r\ndone\n", "100%\r\ndone\n"],
  ["working\r", "working"],
  ["a long frame\r\x1b[Kshort\n", "short\n"],
  ["|\b/\b-\bok\n", "ok\n"],
  ["one\x1b[2K\x1b[1Gtwo", "two"],
  ["top\na 1\nb 1\n\x1b[2Aa 2\nb 2\n", "top\na 2\nb 2\n"],
  ["a\nb\nc\n\x1b[3A\x1b[Jdone\n", "done\n"],
  ["working\r\x1b[K", ""],
  ["dos\r\nlines\r\n", "dos\r\nlines\r\n"],
])("%j is shown as %j", (output, shown) => expect(renderOutput(output)).toBe(shown));

test.each([
  [
    "names parted by NULs",
    Buffer.from("a.txt\0b.txt\0c.txt\0d.txt\0e.txt\0"),
    "a.txt\0b.txt\0c.txt\0d.txt\0e.txt\0",
  ],
  ["a log with one stray byte", Buffer.from("a line\0\n"), "a line\0\n"],
  [
    "fields parted by several controls",
    Buffer.from("a1b2\0Name\x1fsubject\0mail\x1e\n".repeat(9)),
    "a1b2\0Name\x1fsubject\0mail\x1e\n".repeat(9),
  ],
  ["a few letters among NULs", Buffer.from("a\0b\0c\0d\0"), "a\\u0000b\\u0000c\\u0000d\\u0000"],
  ["UTF-8 that was cut short", Buffer.from("日本語").subarray(0, 7), "日本\ufffd"],
  ["UTF-16", Buffer.from("\ufeffwide text\n", "utf16le"), "wide text\n"],
])("%s is text", async (_, bytes, text) => expect((await readOutput(bytes)).text).toBe(text));

test("a long line with many backspaces is no trouble", () => {
  expect(renderOutput(`${"a".repeat(400_000)}${"b\b".repeat(300_000)}z`)).toBe(
    `${"a".repeat(400_000)}z`,
  );
});
