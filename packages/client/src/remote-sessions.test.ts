import { expect, test, vi } from "vitest";
import { isAlive, LINGER, lingeringPid } from "#support/processes";
import { withRemote } from "#support/remote";
import { plainTool } from "#support/tools";
import { latch } from "./session-order.js";

const isCall = (url, { method }) => method === "POST" && url.pathname.endsWith("/calls");

/** Counts within a session, and notes each input's `n`. */
function counter(seen = []) {
  return plainTool("count", ({ n }, { session }) => {
    seen.push(n);
    return String(++session.state("count", () => ({ calls: 0 })).calls);
  });
}

test("calls keep their order on a network where later requests are faster", async () => {
  let delay = 60;
  const slowly = async (...request) => {
    delay = Math.max(0, delay - 2);
    await new Promise((resolve) => setTimeout(resolve, delay));
    return fetch(...request);
  };
  const { registry } = await withRemote({}, {}, { client: { fetch: slowly } });
  const input = { path: "a", content: "" };
  const { signal } = new AbortController();
  const reads = Array.from({ length: 12 }, (_, at) => {
    input.content = `${at}\n`;
    void registry.execute("write_file", input, { signal });
    return registry.subset(["read_file"]).execute("read_file", { path: "a" }, { signal });
  });
  const outputs = (await Promise.all(reads)).map(({ output }) => output);
  expect(outputs).toEqual(reads.map((_, at) => `     1\t${at}\n`));
});

test("reads run side by side, and so do sessions", async () => {
  const [met, meet] = latch();
  let arrived = 0;
  const wait = async () => {
    if (++arrived === 4) meet();
    return met.then(() => "met");
  };
  const tools = [plainTool("look", wait, { safetyTier: "read_only" }), plainTool("act", wait)];
  const { registry } = await withRemote({}, {}, { tools });
  const results = await Promise.all([
    ...[1, 2, 3].map(() => registry.execute("look")),
    registry.execute("act", {}, { sessionId: "other" }),
  ]);
  expect(results.map(({ output }) => output)).toEqual(Array(4).fill("met"));
});

test("a call that is cancelled while it is held is not sent, and lets nobody pass", async () => {
  const [[opened, open], seen] = [latch(), []];
  const gated = vi.fn(async (url, init) => {
    if (init.body?.includes('"n":1')) await opened;
    return fetch(url, init);
  });
  const { registry } = await withRemote(
    {},
    {},
    { tools: [counter(seen)], client: { fetch: gated } },
  );
  const abort = new AbortController();
  const calls = [1, 2, 3].map((n) => registry.execute("count", { n }, n === 2 ? abort : {}));
  abort.abort();
  expect((await calls[1]).error).toEqual({
    code: "cancelled",
    message: expect.stringContaining("before it was sent"),
  });
  await registry.check("count");
  expect(gated.mock.calls.filter((it) => isCall(...it))).toHaveLength(1);
  open();
  await Promise.all(calls);
  expect(seen).toEqual([1, 3]);
});

test("closeSession takes its place in the order", async () => {
  const { registry } = await withRemote({}, {}, { tools: [counter()] });
  const count = () => registry.execute("count", {}, { sessionId: "s" });
  const results = await Promise.all([count(), count(), registry.closeSession("s"), count()]);
  expect(results.map((it) => it?.output)).toEqual(["1", "2", undefined, "1"]);
});

test("a cancelled command has ended by the time of its result, which is the server's", async () => {
  const { registry, ws } = await withRemote(
    {},
    { sandbox: { mode: "off" }, tools: { shell: { allow_operators: true } } },
  );
  const abort = new AbortController();
  const running = registry.execute("shell_exec", { command: `echo begun; ${LINGER}` }, abort);
  const pid = await lingeringPid(ws);
  abort.abort();
  expect((await running).error).toEqual({
    code: "cancelled",
    message: expect.stringContaining("begun"),
  });
  expect(isAlive(pid)).toBe(false);
});

test("close cancels calls, ends its own sessions and no others, and takes no more calls", async () => {
  const [started, start] = latch();
  const stay = plainTool("stay", (_input, { signal }) => {
    start();
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve("")));
  });
  const { registry, call, warnings } = await withRemote({}, {}, { tools: [counter(), stay] });
  await call("count", {}, { session: "theirs" });
  await registry.execute("count", {}, { sessionId: "mine" });
  const running = registry.execute("stay");
  await started;
  await registry.subset([]).close();
  expect((await running).error.code).toBe("cancelled");
  expect((await registry.execute("count")).error.message).toContain("the registry is closed");
  const counts = await Promise.all(
    ["mine", "theirs"].map((session) => call("count", {}, { session })),
  );
  expect([counts.map(({ output }) => output), warnings]).toEqual([["1", "2"], []]);
});
