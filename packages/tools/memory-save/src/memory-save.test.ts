import { expect, test, vi } from "vitest";
import { withTools } from "#support/tools";
import { createMemorySave } from "./memory-save.js";

async function setUp() {
  const save = vi.fn(async () => ({ id: "c0ffee" }));
  const tools = [createMemorySave({ save })];
  return { save, ...(await withTools({}, { memory: { enabled: false } }, { tools })) };
}

test("saves to any store as user_saved, and gives the id", async () => {
  const { save, output } = await setUp();
  expect(await output("memory_save", { content: "a", tags: '["x"]' })).toBe(
    "Saved to memory (id: c0ffee)",
  );
  expect(save).toHaveBeenCalledWith(
    { content: "a", tags: ["x"], source: "user_saved" },
    { signal: expect.any(AbortSignal) },
  );
});

test("takes 64 KB, and keeps more or nothing from the store", async () => {
  const { save, output, error } = await setUp();
  for (const content of ["", "a".repeat(65_537)]) {
    expect((await error("memory_save", { content })).code).toBe("invalid_input");
  }
  expect(save).not.toHaveBeenCalled();
  await output("memory_save", { content: "a".repeat(65_536) });
});

test("is side-effecting, has 15 s, and needs a store", () => {
  const tool = createMemorySave({ save() {} });
  expect([tool.safetyTier, tool.timeoutMs]).toEqual(["side_effecting", 15_000]);
  expect(() => createMemorySave()).toThrow("MemoryStore");
});
