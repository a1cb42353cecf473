import { expect, test, vi } from "vitest";
import { withTools } from "#support/tools";
import { createMemorySearch } from "./memory-search.js";

async function setUp(matches = []) {
  const search = vi.fn(async () => matches);
  const tools = [createMemorySearch({ search })];
  const { output } = await withTools({}, { memory: { enabled: false } }, { tools });
  return { search, ask: (input) => output("memory_search", { query: "q", ...input }) };
}

test("numbers the matches, with their scores and any tags", async () => {
  const { ask } = await setUp([
    { content: "First", tags: ["a", "b"], score: 0.849 },
    { content: "Second", tags: [], score: 0.7 },
  ]);
  expect(await ask()).toBe("1. [score: 0.85] First\n   Tags: a, b\n\n2. [score: 0.70] Second");
});

test("says when there is none", async () => {
  expect(await (await setUp()).ask()).toBe("No matching memories found.");
});

test.each([
  [{}, { topK: 5 }],
  [{ top_k: 0 }, { topK: 5 }],
  [
    { top_k: "2", tags: ["x"] },
    { topK: 2, tags: ["x"] },
  ],
  [{ top_k: 1e9 }, { topK: 1000 }],
])("%j asks the store for %j", async (input, options) => {
  const { search, ask } = await setUp();
  await ask(input);
  expect(search).toHaveBeenCalledWith("q", expect.objectContaining(options));
});

test("is read-only, has 15 s, and needs a store", () => {
  const tool = createMemorySearch({ search() {} });
  expect([tool.safetyTier, tool.timeoutMs]).toEqual(["read_only", 15_000]);
  expect(() => createMemorySearch()).toThrow("MemoryStore");
});
