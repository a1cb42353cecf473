import fc from "fast-check";
import { expect, test } from "vitest";
import { keepEnd, keepStart } from "./truncate.js";

const texts = fc.string({
  unit: fc.constantFrom("a", "é", "語", "😀", "\n", "\r\n"),
  size: "medium",
});

test.each([
  ["ab\ncd\nef", 8, "ab\ncd\nef", "ab\ncd\nef"],
  ["ab\ncd\nef", 7, "ab\ncd", "cd\nef"],
  ["ab\ncd\nef", 5, "ab\ncd", "cd\nef"],
  ["ab\ncd\nef", 4, "ab", "ef"],
  ["😀😀😀\n", 7, "😀", "😀\n"],
  ["a\nlonger line\nz", 5, "a\nlon", "ine\nz"],
  ["\nabcdef", 3, "\nab", "def"],
])("%j in %i bytes keeps %j or %j", (text, limit, start, end) => {
  expect(keepStart(text, limit)).toBe(start);
  expect(keepEnd(text, limit)).toBe(end);
});

test("what is kept is a well-formed part of the text, within the limit", () => {
  fc.assert(
    fc.property(texts, fc.nat(120), (text, limit) => {
      const [start, end] = [keepStart(text, limit), keepEnd(text, limit)];
      expect(text.startsWith(start) && text.endsWith(end)).toBe(true);
      for (const kept of [start, end]) {
        expect(kept.isWellFormed()).toBe(true);
        expect(Buffer.byteLength(kept)).toBeLessThanOrEqual(limit);
        expect(kept === text).toBe(Buffer.byteLength(text) <= limit);
      }
      const cutLine = start.split("\n").at(-1) + text.slice(start.length).split("\n")[0];
      if (start.slice(1).includes("\n") && Buffer.byteLength(cutLine) <= limit) {
        expect(text[start.length] ?? "\n").toBe("\n");
      }
    }),
    { numRuns: 2000 },
  );
});
