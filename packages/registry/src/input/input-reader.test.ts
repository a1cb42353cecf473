import { defineTool, schema } from "@yantra/core";
import { expect, test } from "vitest";
import * as z from "zod";
import { plainTool, withTools } from "#support/tools";

const parameters = schema(
  { name: "text", type: "string" },
  { name: "n", type: "integer", minimum: 0 },
  { name: "on", type: "boolean" },
  { name: "mode", type: "string", enum: ["Fast", "slow"] },
  { name: "tags", type: "array", items: "string" },
  { name: "at", type: "object", properties: [{ name: "x", type: "number", required: true }] },
  { name: "json", type: "string", contentMediaType: "application/json" },
);
const echo = (input) => JSON.stringify(input);

async function send(input, tool = plainTool("t", echo, { parameters })) {
  const { registry } = await withTools();
  registry.register(tool);
  const { output, error } = await registry.execute("t", input);
  if (error) expect(error.code).toBe("invalid_input");
  return error ? error.message : JSON.parse(output);
}

test.each([
  [undefined, {}],
  ["", {}],
  ['{"n": 2}', { n: 2 }],
  [
    { n: "2", on: "false", tags: '["x"]' },
    { n: 2, on: false, tags: ["x"] },
  ],
  [{ n: null, text: null, on: undefined }, {}],
  [{ at: '{"x": "1.5"}' }, { at: { x: 1.5 } }],
  [{ mode: "fast" }, { mode: "Fast" }],
  [{ json: { a: 1 } }, { json: '{"a":1}' }],
  [
    { n: "1", text: '{"a": 1}', tags: ["2", "null"] },
    { n: 1, text: '{"a": 1}', tags: ["2", "null"] },
  ],
])("%j is taken as %j", async (input, expected) => {
  expect(await send(input)).toEqual(expected);
});

test.each([
  [{ n: "2.5" }, '"n" must be integer, not string'],
  [{ n: "" }, '"n" must be integer'],
  [{ n: "9007199254740993" }, '"n" must be integer'],
  [{ n: -1 }, '"n": -1 is less than 0'],
  [{ on: "yes" }, '"on" must be boolean'],
  [{ text: 5 }, '"text" must be string, not number'],
  [{ tags: "x" }, '"tags" must be array'],
  [{ tags: '["x' }, '"tags" must be array'],
  [{ at: { x: null } }, '"at.x" must be number, not null'],
  [{ at: {}, mode: "no" }, '"mode" must be one of ["Fast","slow"]; "at.x" is required'],
  [{ txet: "" }, '"txet" is not expected (did you mean "text"?)'],
  ['{"__proto__": {"n": 1}}', '"__proto__" is not expected'],
  ['{"text": "cut', "not JSON, or was cut off"],
  [[], "the input must be object, not array"],
  [{ n: Number.NaN }, "JSON cannot: NaN"],
  [{ text: new Date(0) }, "JSON cannot: Date"],
])("%j is refused: %s", async (input, problem) => {
  expect(await send(input)).toContain(problem);
});

test("a refusal says what is expected", async () => {
  expect(await send({ n: true })).toContain(
    'Expected {text?: string, n?: integer, on?: boolean, mode?: "Fast" | "slow", tags?: [string, ...], at?: {x: number}, json?: string}.',
  );
});

test("input is limited to 32 MB and 64 levels, as an object, as text or in a circle", async () => {
  const open = plainTool("t", () => "true");
  const nested = (levels) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;
  const circle = {};
  circle.self = circle;
  expect(await send(nested(64), open)).toBe(true);
  for (const input of [nested(65), JSON.parse(nested(65)), nested(100_000), circle]) {
    expect(await send(input, open)).toContain("64 levels");
  }
  expect(await send({ tags: "[".repeat(100) + "]".repeat(100) })).toContain("64 levels");
  expect(await send({ a: "x".repeat(2 ** 25 - 100) }, open)).toBe(true);
  expect(await send({ a: "é".repeat(2 ** 24) }, open)).toContain("32 MB");
});

test("zod's defaults, formats, unions and recursion work with repair", async () => {
  const tree = z.object({ size: z.int(), kids: z.array(z.lazy(() => tree)).optional() });
  const input = z.object({
    n: z.int().default(5),
    maybe: z.int().nullable().optional(),
    either: z.union([z.string(), z.int()]).optional(),
    url: z.url().optional(),
    // Not a valid pattern in JSON Schema, whose regular expressions have the u flag.
    slug: z
      .string()
      .regex(/^[\w-.]{3}$/)
      .optional(),
    tree: tree.optional(),
  });
  const tool = defineTool({ ...plainTool("t", echo), input });
  const sent = { n: null, maybe: null, either: "2", url: "https://bücher.test/ä", slug: "a-b" };
  expect(await send({ ...sent, tree: { size: "1", kids: [{ size: "2" }] } }, tool)).toEqual({
    ...sent,
    n: 5,
    tree: { size: 1, kids: [{ size: 2 }] },
  });
  expect(await send({ maybe: "3" }, tool)).toEqual({ n: 5, maybe: 3 });
  expect(await send({ url: "nothing", slug: "x" }, tool)).toMatch(
    /url: Invalid URL; slug: Invalid/,
  );
});

test("200,000 slips are repaired, and as many faults are reported", async () => {
  const parameters = schema({ name: "all", type: "array", items: "integer" });
  const sum = plainTool("t", ({ all }) => String(all.reduce((a, b) => a + b)), { parameters });
  expect(await send({ all: Array(200_000).fill("1") }, sum)).toBe(200_000);
  expect(await send({ all: Array(200_000).fill("x") }, sum)).toContain('"all.0" must be integer');
});
