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
  ["dos\r\nlines\r\n", "dos\r\nlines\r\n"],
])("%j is shown as %j", (output, shown) => expect(renderOutput(output)).toBe(shown));

test.each([
  [
    "names parted by NULs",
    Buffer.from("a.txt\0b.txt\0c.txt\0d.txt\0e.txt\0"),
    "a.txt\0b.txt\0c.txt\0d.txt\0e.txt\0",
  ],
  ["a log with one stray byte", Buffer.from("a line\0\n"), "a line\0\n"],
  ["UTF-16", Buffer.from("\ufeffwide text\n", "utf16le"), "wide text\n"],
])("%s is text", async (_, bytes, text) => expect((await readOutput(bytes)).text).toBe(text));
