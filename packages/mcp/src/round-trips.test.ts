import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { withTools } from "#support/tools";
import { PATIENCE_MS } from "./question.js";
import { createRoundTrips } from "./round-trips.js";

async function withRounds() {
  const { ws, registry } = await withTools({ f: "" }, { policy: { paths: { ask: ["f"] } } });
  const roundTrip = createRoundTrips();
  const send = (name, input, state) =>
    roundTrip({
      subject: JSON.stringify([name, input]),
      signal: new AbortController().signal,
      state,
      responses: { approval: { action: "accept" } },
      execute: (options) => registry.execute(name, input, options),
    });
  return { send, written: () => readFileSync(`${ws}/f`, "utf8") };
}

const append = (content) => ({ path: "f", content, append: true });

test("an answer counts once, and only for the call that it was asked about", async () => {
  const { send, written } = await withRounds();
  const { requestState } = await send("write_file", append("a"));
  expect((await send("write_file", append("a"), requestState)).ok).toBe(true);
  const again = await send("write_file", append("a"), requestState);
  const other = await send("write_file", append("b"), again.requestState);
  expect([again.inputRequests, other.inputRequests, written()]).toEqual([
    expect.anything(),
    expect.anything(),
    "a",
  ]);
});

test("a client that moves on is not held up, and can still answer later", async () => {
  const { send, written } = await withRounds();
  const { requestState } = await send("write_file", append("a"));
  expect((await send("list_files", { path: "." })).ok).toBe(true);
  expect(written()).toBe("");
  expect((await send("write_file", append("a"), requestState)).ok).toBe(true);
  expect(written()).toBe("a");
});

test("a late reply to a form that the operator has answered gets the result, and repeats nothing", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const result = { ok: true, output: "done" };
  const execute = vi.fn(async ({ approve }) => {
    const withdrawn = new AbortController();
    const request = { tool: { name: "deploy" }, decision: { reason: "" }, preview: "" };
    approve({ ...request, isRepeatable: true, signal: withdrawn.signal }).catch(() => {});
    withdrawn.abort();
    return result;
  });
  const round = { subject: "deploy", signal: new AbortController().signal, execute };
  const roundTrip = createRoundTrips();

  const { requestState: state } = await roundTrip(round);
  await vi.advanceTimersByTimeAsync(2 * PATIENCE_MS);
  const responses = { approval: { action: "decline" } };
  expect(await roundTrip({ ...round, state, responses })).toBe(result);
  expect(execute).toHaveBeenCalledOnce();
});
