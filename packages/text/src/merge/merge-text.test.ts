import { expect, test } from "vitest";
import { mergeText } from "./merge-text.js";

const utf8 = (text) => Buffer.from(text);
const latin1 = (text) => Buffer.from(text, "latin1");
const marked = (text) => Buffer.from(`\uFEFF${text}`);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const utf16be = (text) => utf16(text).swap16();
const merge = (...texts) => mergeText(...texts.map(utf8));

test.each([
  ["separate edits", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"],
  ["the same edit twice", "a\nb\nc\n", "A\nb\nc\n", "A\nb\nC\n", "A\nb\nC\n"],
  ["a deletion and an insertion", "a\nb\nc\n", "b\nc\n", "a\nb\nc\nd\n", "b\nc\nd\n"],
  ["mixed line ends", "a\r\nb\nc\r\n", "A\r\nb\nc\r\n", "a\r\nb\nC\nd\r\n", "A\r\nb\nC\nd\r\n"],
  ["no last newline", "a\nb\nc", "A\nb\nc", "a\nb\nc\nd", "A\nb\nc\nd"],
  ["a last newline that one side adds", "a\r\nb", "a\r\nb\r\n", "a\r\nB", "a\r\nB\r\n"],
  ["a last newline that one side drops", "a\nb\nc\n", "a\nb\nc", "A\nb\nc\n", "A\nb\nc"],
  ["a conversion to CRLF", "a\nb\n", "a\r\nb\r\n", "a\nx\nB\n", "a\r\nx\r\nB\r\n"],
  ["a conversion to LF", "a\r\nb\r\nc\r\n", "A\nb\nc\n", "a\r\nb\r\nC\r\n", "A\nb\nC\n"],
  ["an empty base", "", "", "a", "a"],
])("merges %s, either way round", async (_, base, ours, theirs, merged) => {
  expect(await merge(base, ours, theirs)).toEqual({ merged: utf8(merged) });
  expect(await merge(base, theirs, ours)).toEqual({ merged: utf8(merged) });
});

test.each([
  ["one line", "a\nb\n", "x\nb\n", "y\nb\n"],
  ["adjacent lines", "a\nb\n", "A\nb\n", "a\nB\n"],
  ["the end", "a\n", "a\nx\n", "a\ny\n"],
  ["a line that the other deleted", "a\nb\nc\n", "a\nc\n", "a\nB\nc\n"],
])("different changes to %s conflict", async (_, ...texts) => {
  expect(await merge(...texts)).toEqual({ conflict: "lines" });
});

const TEXT = "le café est très chaud\nun été à la forêt\ndéjà fermé\n";
const [first, last] = [(it) => it.replace("café", "thé"), (it) => it.replace("fermé", "ouvert à")];

test.each([
  ["UTF-16", utf16, utf16, utf16],
  ["big-endian UTF-16", utf16be, utf16be, utf16be],
  ["a byte order mark", marked, marked, marked],
  ["Latin-1", latin1, latin1, latin1],
  ["a conversion to UTF-8", latin1, utf8, utf8],
  ["a conversion to UTF-16", utf8, utf16, utf16],
  ["the removal of a mark", marked, utf8, utf8],
])("keeps %s", async (_, old, ours, wanted) => {
  const [base, one, other] = [old(TEXT), ours(first(TEXT)), old(last(TEXT))];
  const merged = wanted(first(last(TEXT)));
  expect(await mergeText(base, one, other)).toEqual({ merged });
  expect(await mergeText(base, other, one)).toEqual({ merged });
});

test("a UTF-16 character that holds a newline's byte ends no line", async () => {
  const texts = ["\u0a41\u0100x\nb\nc\n", "\u0a41\u0100y\nb\nc\n", "\u0a42\u0100x\nb\nc\n"];
  expect(await mergeText(...texts.map(utf16))).toEqual({ conflict: "lines" });
});

test("refuses binary content, and text that the new encoding cannot hold", async () => {
  expect(await merge("a\0\0\x01", "b\0\0\x01", "c\0\0\x01")).toEqual({ conflict: "binary" });
  expect(await mergeText(utf8(TEXT), latin1(TEXT), utf8(`${TEXT}日本\n`))).toEqual({
    conflict: "encoding",
  });
});

test("merges thousands of edits to 20,000 lines", async () => {
  const file = (...edited) =>
    Array.from({ length: 20_000 }, (_, at) =>
      edited.includes(at % 4) ? `edited ${at}\n` : `line ${at}\n`,
    ).join("");
  const { merged } = await merge(file(), file(0), file(2));
  expect(merged.toString()).toBe(file(0, 2));
});
