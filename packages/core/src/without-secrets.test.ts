import { expect, test } from "vitest";
import { withoutSecrets } from "./without-secrets.js";

const KEY = 'made-up/Key+0123 "456789"~abcdef??';
const masked = (value, key = KEY) => withoutSecrets(value, [key]);

test.each([
  ["as it is", KEY],
  ["in a URL", encodeURIComponent(KEY)],
  ["in a form", new URLSearchParams({ k: KEY }).toString().slice(2)],
  ["in JSON", JSON.stringify(KEY).slice(1, -1)],
  ["in JSON with escaped slashes", JSON.stringify(KEY).slice(1, -1).replace("/", "\\/")],
])("a key is masked %s", (_how, form) => {
  expect(masked(`a ${form} b ${form}`)).toBe("a [key] b [key]");
});

test.each(["", "a:", "ab:", "abc:"])("a key is masked in base64, after %j", (name) => {
  for (const encoding of ["base64", "base64url"]) {
    const header = `Basic ${Buffer.from(`${name}${KEY}:`).toString(encoding)}`;
    expect(masked(header)).toMatch(/^Basic \S{0,6}\[key\]\S{0,5}$/);
  }
});

test("a key that was cut is masked, at each place and from either side", () => {
  for (let length = 8; length < KEY.length; length++) {
    const [start, end] = [KEY.slice(0, length), KEY.slice(-length)];
    expect(masked(`a ${start}`)).toBe("a [key]");
    expect(masked(`${end} b`)).toBe("[key] b");
    expect(masked(`a ${start}... [line truncated]`)).toBe("a [key]... [line truncated]");
    expect(masked(`a …${end} b`)).toBe("a …[key] b");
    expect(masked(`${start}\n... [output truncated]\n(The end follows.)\n${end} b`)).toBe(
      "[key]\n... [output truncated]\n(The end follows.)\n[key] b",
    );
  }
  expect(masked(`a ${KEY.slice(0, 20)} b ${KEY.slice(-20)} c`)).toBe("a [key] b [key] c");
});

test("text that only starts like a secret stays", () => {
  const text = "See https://example.com/docs first.";
  expect(masked(text, "https://example.com/hooks/0123456789abcdef0123456789")).toBe(text);
});

test("data is masked in its keys and values, and is not changed in place", () => {
  const data = { [KEY]: [{ a: `x${KEY}` }, 1, null, true] };
  expect(masked(data)).toEqual({ "[key]": [{ a: "x[key]" }, 1, null, true] });
  expect(data[KEY][0].a).toBe(`x${KEY}`);
  expect(masked({ pin: 12345678 }, "12345678")).toEqual({ pin: "[key]" });
});
