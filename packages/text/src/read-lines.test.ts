import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "./read-lines.js";

function sourceOf(text, step) {
  const bytes = Buffer.from(text);
  let at = 0;
  return {
    size: bytes.length,
    async read(buffer) {
      const count = bytes.copy(buffer, 0, at, Math.min(at + step, bytes.length));
      at += count;
      return count;
    },
  };
}

test("any window equals that slice of the lines, however the bytes arrive", async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("a", " ", "é", "😀") }));
  const small = fc.integer({ min: 1, max: 12 });
  const ending = fc.constantFrom("\n", "\r\n");
  await fc.assert(
    fc.asyncProperty(lines, ending, small, small, small, async (all, eol, offset, limit, step) => {
      const source = sourceOf(`\uFEFF${all.map((line) => line + eol).join("")}`, step);
      expect(await readLines(source, { offset, limit, maxBytes: 1e6 })).toEqual({
        lines: all.slice(offset - 1, offset - 1 + limit),
        more: all.length > offset - 1 + limit,
      });
    }),
    { numRuns: 500 },
  );
});

test("a line without end is not read past the budget", async () => {
  const endless = { size: 0, read: async (buffer) => buffer.fill("x").length };
  const { lines, more } = await readLines(endless, { offset: 1, limit: 5, maxBytes: 2000 });
  expect(lines).toEqual(["x".repeat(2048)]);
  expect(more).toBe(true);
});
