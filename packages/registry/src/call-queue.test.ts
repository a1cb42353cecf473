import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { plainTool, withTools } from "#support/tools";

/** Tools whose calls run until the test releases them. */
async function withGates() {
  const { registry } = await withTools();
  const running = new Map();
  const wait = ({ n }) =>
    new Promise((done) => running.set(n, () => done(String(running.delete(n)))));
  registry.register(plainTool("read", wait, { safetyTier: "read_only" }));
  registry.register(plainTool("write", wait));
  const settle = async (...finished) => {
    for (const n of finished) running.get(n)();
    // The queue and the input check may each pause for a turn.
    for (const _ of [1, 2, 3, 4]) await setImmediate();
    return [...running.keys()];
  };
  return { registry, settle };
}

test("neighbouring reads overlap, and any other call runs alone at its place", async () => {
  const { registry, settle } = await withGates();
  for (const [n, name] of ["read", "read", "write", "write", "read"].entries())
    registry.execute(name, { n });
  expect(await settle()).toEqual([0, 1]);
  expect(await settle(0)).toEqual([1]);
  expect(await settle(1)).toEqual([2]);
  expect(await settle(2)).toEqual([3]);
  expect(await settle(3)).toEqual([4]);
  await settle(4);
});

test("at most ten reads overlap", async () => {
  const { registry, settle } = await withGates();
  registry.executeAll(Array.from({ length: 12 }, (_, n) => ({ name: "read", input: { n } })));
  const first = await settle();
  expect(first).toHaveLength(10);
  expect(await settle(...first)).toEqual([10, 11]);
  await settle(10, 11);
});

test("a subset shares its registry's order, and another session does not", async () => {
  const { registry, settle } = await withGates();
  registry.execute("write", { n: 0 });
  registry.subset(["write"]).execute("write", { n: 1 });
  registry.execute("write", { n: 2 }, { sessionId: "other" });
  expect(await settle()).toEqual([0, 2]);
  expect(await settle(0, 2)).toEqual([1]);
  await settle(1);
});

test("a call that is cancelled in the queue is answered at once, and lets nobody overtake", async () => {
  const { registry, settle } = await withGates();
  const abort = new AbortController();
  registry.execute("write", { n: 0 });
  const waiting = registry.execute("write", { n: 1 }, { signal: abort.signal });
  registry.execute("read", { n: 2 });
  abort.abort();
  expect((await waiting).error.code).toBe("cancelled");
  expect(await settle()).toEqual([0]);
  expect(await settle(0)).toEqual([2]);
  await settle(2);
});

test("waiting does not count against a timeout", async () => {
  const { registry, settle } = await withGates();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  registry.register(plainTool("quick", () => "done", { timeoutMs: 10 }));
  registry.execute("write", { n: 0 });
  const quick = registry.execute("quick");
  await vi.advanceTimersByTimeAsync(1000);
  vi.useRealTimers();
  await settle(0);
  expect((await quick).output).toBe("done");
});

test("each of thirty reads sees its write, even when the caller reuses its object", async () => {
  const { registry } = await withTools();
  const input = { path: "f", content: "" };
  const reads = Array.from({ length: 30 }, (_, n) => {
    input.content = `v${n}`;
    registry.execute("write_file", input);
    return registry.execute("read_file", { path: "f" });
  });
  const outputs = (await Promise.all(reads)).map(({ output }) => output);
  expect(outputs).toEqual(reads.map((_, n) => `     1\tv${n}\n`));
});

test("any interleaving of calls equals running them in order", async () => {
  const { registry } = await withTools();
  let world;
  const step = async (act) => {
    await world.pause();
    const seen = world.cells.join();
    await world.pause();
    act?.(seen);
    return world.cells.join();
  };
  registry.register(plainTool("get", () => step(), { safetyTier: "read_only" }));
  registry.register(plainTool("add", ({ n }) => step((seen) => world.cells.push(seen.length + n))));
  registry.register(
    plainTool("fail", () => step(() => world.cells.pop().x.y), { safetyTier: "privileged" }),
  );
  const call = fc.record({
    name: fc.constantFrom("get", "get", "add", "fail", "none"),
    input: fc.record({ n: fc.nat(9) }),
  });

  await fc.assert(
    fc.asyncProperty(
      fc.array(call, { maxLength: 25 }),
      fc.scheduler(),
      fc.boolean(),
      async (calls, scheduler, asBatch) => {
        world = { cells: [], pause: () => {} };
        const inOrder = [];
        for (const { name, input } of calls) inOrder.push(await registry.execute(name, input));

        world = { cells: [], pause: () => scheduler.schedule(Promise.resolve()) };
        const atOnce = asBatch
          ? registry.executeAll(calls)
          : Promise.all(calls.map(({ name, input }) => registry.execute(name, input)));
        expect(await scheduler.waitFor(atOnce)).toEqual(inOrder);
      },
    ),
    { numRuns: 200 },
  );
});
