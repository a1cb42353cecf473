import { expect, test } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { defineTool, isToolError, schema, ToolError } from "./index.js";

const rest = {
  name: "t",
  description: "d",
  safetyTier: "read_only",
  timeoutMs: 1,
  execute: String,
};

test("gives a plain tool whose parameters are the schema", () => {
  const input = schema({ name: "a", type: "string" });
  expect(defineTool({ ...rest, input })).toEqual({ apiVersion: 1, ...rest, parameters: input });
});

test("takes JSON Schema, defaults and refinements from zod", async () => {
  const input = z.object({
    n: z.int().default(4),
    odd: z.number().refine((n) => n % 2, "is even"),
  });
  const tool = defineTool({ ...rest, input });
  expect(tool.parameters).toMatchObject({ type: "object", required: ["odd"] });
  expect(tool.parameters).not.toHaveProperty("$schema");
  expect(await tool.parse({ odd: 1 })).toEqual({ n: 4, odd: 1 });
  await expect(tool.parse({ odd: 2 })).rejects.toMatchObject({ message: "odd: is even" });
});

test("says so when a schema cannot export JSON Schema", () => {
  expect(() => defineTool({ ...rest, input: mini.object({}) })).toThrow(/cannot export/);
});

test("knows a ToolError by its shape", () => {
  expect(isToolError(new ToolError("denied", "no"))).toBe(true);
  expect(isToolError({ name: "ToolError", code: "denied", message: "no" })).toBe(true);
  expect(isToolError(Object.assign(new Error("no"), { code: "denied" }))).toBe(false);
  expect(isToolError(null)).toBe(false);
});
