import { expect, test } from "vitest";
import { typeOf } from "./type-of.js";

const object = (properties, more) => ({ type: "object", properties, ...more });
const TEXT = { type: "string" };

test.each([
  [
    object({ a: TEXT, "b-c": { type: "integer" } }, { required: ["a"] }),
    '{ a: string; "b-c"?: number }',
  ],
  [object({}), "{}"],
  [{ type: "object" }, "{ [key: string]: unknown }"],
  [{ type: "object", additionalProperties: TEXT }, "{ [key: string]: string }"],
  [{ type: "array", items: { enum: ["a", 1, null] } }, '("a" | 1 | null)[]'],
  [{ type: "array", prefixItems: [TEXT, { const: 2 }] }, "[string, 2]"],
  [{ type: ["string", "null"] }, "string | null"],
  [{ anyOf: [TEXT, TEXT, { type: "boolean" }] }, "string | boolean"],
  [{ allOf: [object({ a: TEXT }), object({ b: TEXT })] }, "{ a?: string } & { b?: string }"],
  [object({ a: { $ref: "#/$defs/a~1b" } }, { $defs: { "a/b": TEXT } }), "{ a?: string }"],
  [object({ a: { $ref: "#" } }), "{ a?: unknown /* the enclosing type again */ }"],
  [
    object({ a: { $ref: "#/no/such" }, b: 7, c: false, d: { type: 5 } }),
    "{ a?: unknown; b?: unknown; c?: never; d?: unknown }",
  ],
  [
    object({ a: { ...TEXT, description: "One\n two", default: "x", maxLength: 3 } }),
    '{\n  a?: string; // One two (default "x", maxLength 3)\n}',
  ],
])("%j is %s", (schema, type) => {
  expect(typeOf(schema)).toBe(type);
});

test("references that multiply give a type of bounded size", () => {
  const level = (at) =>
    object(Object.fromEntries([..."abcdefgh"].map((key) => [key, { $ref: `#/$defs/${at + 1}` }])));
  const $defs = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [at, level(at)]));
  expect(typeOf({ $ref: "#/$defs/0", $defs }).length).toBeLessThan(30_000);
});
