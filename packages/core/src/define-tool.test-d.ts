import { expectTypeOf, test } from "vitest";
import * as z from "zod";
import { defineTool, type InferInput, schema, type Tool } from "./index.js";

const rest = { name: "t", description: "d", safetyTier: "read_only", timeoutMs: 1 } as const;

test("the builder infers required, optional, enum, array and nested properties", () => {
  const input = schema(
    { name: "path", type: "string", required: true },
    { name: "limit", type: "integer" },
    { name: "mode", type: "string", enum: ["a", "b"] },
    { name: "tags", type: "array", items: "string", required: true },
    { name: "at", type: "object", properties: [{ name: "on", type: "boolean", required: true }] },
  );
  expectTypeOf<InferInput<typeof input>>().toEqualTypeOf<{
    path: string;
    tags: string[];
    limit?: number;
    mode?: "a" | "b";
    at?: { on: boolean };
  }>();
});

test("a tool's functions get the builder's type, and the tool fits any registry", () => {
  const tool = defineTool({
    ...rest,
    input: schema({ name: "n", type: "number", required: true }),
    timeoutMs: ({ n }) => n,
    execute: (input) => String(expectTypeOf(input).toEqualTypeOf<{ n: number }>()),
  });
  expectTypeOf(tool).toExtend<Tool>();
});

test("a tool's functions get zod's output type", () => {
  defineTool({
    ...rest,
    input: z.object({ n: z.number().default(1) }),
    execute: (input) => String(expectTypeOf(input).toEqualTypeOf<{ n: number }>()),
  });
});

test("plain JSON Schema gives unknown properties", () => {
  defineTool({
    ...rest,
    input: { type: "object" },
    execute: (input) => String(expectTypeOf(input).toEqualTypeOf<Record<string, unknown>>()),
  });
});
