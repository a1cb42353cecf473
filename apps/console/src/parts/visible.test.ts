import { expect, test } from "vitest";
import { visible, visibleLine } from "./visible.js";

test.each([
  ["a\u202eb", "a\\u202eb"],
  ["a\u200b\u200f\u00ad\u3164b", "a\\u200b\\u200f\\u00ad\\u3164b"],
  ["a\u{e0041}", "a\\u{e0041}"],
  ["r\u200dm\ufe0f", "r\\u200dm\\ufe0f"],
  ["a\r\u2028b", "a\\r\\u2028b"],
])("%j is spelled out", (text, shown) => {
  expect(visible(text)).toBe(shown);
});

test("ordinary text in any script stays, and so do emoji", () => {
  const text = "naïve 日本語 שלום ⚠️ 👩‍💻\n\tindented";
  expect(visible(text)).toBe(text);
  expect(visibleLine("a\nb")).toBe("a\\nb");
});
