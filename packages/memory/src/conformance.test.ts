import { managedMemoryStoreTests, memoryStoreTests } from "@yantra/testing";
import { expect, test } from "vitest";
import { withStore } from "#support/memory";

for (const { name, run } of managedMemoryStoreTests(
  async (options) => (await withStore([], options)).store,
))
  test(name, run);

test("the suite fails a store that keeps nothing", async () => {
  const tests = memoryStoreTests(() => ({
    save: async () => ({ id: "1" }),
    search: async () => [],
  }));
  const outcomes = await Promise.allSettled(tests.map(({ run }) => run()));
  expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(["rejected"]));
});
