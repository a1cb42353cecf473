import fc from "fast-check";
import { expect, test } from "vitest";
import { encode } from "#support/encodings";
import { createLineWindow } from "./line-window.js";
import { readLines } from "./read-lines.js";

test("any window equals that slice of the lines, however the bytes arrive", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("a", " ", "é", "語"), maxLength: 40 }));
  const small = fc.integer({ min: 1, max: 12 });
  const ending = fc.constantFrom("\n", "\r\n");
  fc.assert(
    fc.property(
      lines,
      ending,
      small,
      small,
      small,
      small,
      (all, eol, offset, limit, step, most) => {
        const bytes = Buffer.from(all.map((line) => line + eol).join(""));
        const window = createLineWindow({ offset, limit, maxBytes: 1e6, maxLineLength: most });
        for (let at = 0; at < bytes.length && window.add(bytes.subarray(at, at + step)); )
          at += step;
        const wanted = all.slice(offset - 1, offset - 1 + limit);
        expect(window.lines(window.bytes().toString())).toEqual({
          lines: wanted.map((line) => line.slice(0, most)),
          clipped: wanted.flatMap((line, at) => (line.length > most ? at : [])),
          more: all.length > offset - 1 + limit,
        });
      },
    ),
    { numRuns: 1000 },
  );
});

test("a character that two reads share is whole", async () => {
  const bytes = encode("utf-16le marked", "😀\n".repeat(100_000));
  const source = { size: bytes.length, read: async (buffer, at) => bytes.copy(buffer, 0, at) };
  const wanted = { offset: 1, limit: 1e6, maxBytes: 1e6, maxLineLength: 9 };
  expect((await readLines(source, wanted)).lines).toEqual(Array(100_000).fill("😀"));
});

test("a line without end is given up on", async () => {
  const endless = { size: 0, read: async (buffer) => buffer.fill("x").length };
  expect(
    await readLines(endless, { offset: 1, limit: 5, maxBytes: 2000, maxLineLength: 3 }),
  ).toEqual({
    lines: ["xxx"],
    clipped: [0],
    more: true,
  });
});
