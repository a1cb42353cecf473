import { expect, test } from "vitest";
import { parseCalls } from "./calls.js";

const calls = [
  { id: 1, name: "a", input: { x: "\u2028" } },
  { name: "b", input: "{}" },
];
const lines = calls.map((call) => JSON.stringify(call));

test.each([
  [JSON.stringify(calls, null, 2), calls],
  [`\n${lines.join("\r\n\r\n")}\r\n`, calls],
  [JSON.stringify(calls[0], null, 2), [calls[0]]],
  ['{"id": null, "name": "a"}', [{ name: "a" }]],
  [" \n", []],
])("reads %j", (text, expected) => {
  expect(parseCalls(text)).toEqual(expected);
});

test.each([
  [`${lines[0]}\n\n{"name": "cut`, /^line 3 is not valid JSON/],
  ['[\n{"name": "a"}\n{"name": "b"}]', /^line 3 is not valid JSON/],
  ['[\n{"name": "a",\n"input": NaN},\n{}]', /^line 3 is not valid JSON: Unexpected token 'N'\.$/],
  ['[{"name": "a"}, null]', /^call 2 has no "name"/],
  [`${lines[0]}\n{"name": "a", "arguments": {}}`, /^line 2 has "arguments" but no "input"/],
  ['[{"id": {}, "name": "a"}]', /"id"/],
])("refuses %j", (text, message) => {
  expect(() => parseCalls(text)).toThrow(message);
});
