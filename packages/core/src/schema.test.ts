import { expect, test } from "vitest";
import { schema } from "./schema.js";

test("builds a closed object schema from every kind of property", () => {
  expect(
    schema(
      { name: "path", type: "string", description: "Where", required: true },
      { name: "limit", type: "integer", minimum: 1 },
      { name: "tags", type: "array", items: "string" },
      { name: "mode", type: "string", enum: ["a", "b"] },
      {
        name: "edits",
        type: "array",
        items: { type: "object", properties: [{ name: "all", type: "boolean", required: true }] },
      },
    ),
  ).toEqual({
    type: "object",
    properties: {
      path: { type: "string", description: "Where" },
      limit: { type: "integer", minimum: 1 },
      tags: { type: "array", items: { type: "string" } },
      mode: { type: "string", enum: ["a", "b"] },
      edits: {
        type: "array",
        items: {
          type: "object",
          properties: { all: { type: "boolean" } },
          required: ["all"],
          additionalProperties: false,
        },
      },
    },
    required: ["path"],
    additionalProperties: false,
  });
});

test.each([
  [[{ name: "a", type: "text" }], /type of "a"/],
  [[{ name: "a", type: "array" }], /needs items/],
  [[{ name: "a", type: "object" }], /needs properties/],
  [[{ type: "string" }], /needs a name/],
  [Array(2).fill({ name: "a", type: "string" }), /twice/],
])("throws for the bad properties %j", (props, message) => {
  expect(() => schema(...props)).toThrow(message);
});
