import { expect, test } from "vitest";
import { plainTool, withTools } from "#support/tools";
import { holdCalls } from "./hold-calls.js";

test("a stored approval waits for a tool whose server is still starting", async () => {
  const late = plainTool("late", () => "ran", { effects: () => [{ kind: "read", path: "a" }] });
  const { registry } = await withTools({}, { policy: { paths: { ask: ["a"] } } });
  const start = new Promise((resolve) => setImmediate(resolve)).then(() => registry.register(late));
  const held = holdCalls(registry, () => [start]);
  const { pending } = await held.check("late", {}, { withPending: true });
  const answered = { pending, answer: "once" };
  expect(await held.execute("late", {}, { answered })).toMatchObject({ output: "ran" });
});
