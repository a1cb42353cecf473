import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withTools } from "#support/tools";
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
