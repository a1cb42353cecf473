import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { readFirstStates } from "./first-states.js";
import { createLogWriter } from "./store/log-writer.js";
import { createStore } from "./store/store.js";

const link = (target) => ({ kind: "link", target });

test.each([
  ["one after the other", "a", [0, 5, "a", "b"], [10, 5, "b", "c"]],
  ["logged in another order than they began", "a", [10, 5, "b", "c"], [0, 50, "a", "b"]],
  ["where a long one came to the file last", "a", [10, 5, "a", "b"], [0, 50, "b", "c"]],
  [
    "where a later one restores a state",
    "b",
    [0, 5, "b", "c"],
    [10, 5, "c", "a"],
    [20, 5, "a", "b"],
  ],
])("finds the first state among calls %s", async (_, first, ...calls) => {
  const folder = `${makeFolders().root}/journal`;
  const log = createLogWriter(folder);
  for (const [start, durationMs, before, after] of calls) {
    const changes = [{ path: "f", before: link(before), after: link(after) }];
    log.append({
      id: `${start}`,
      tool: "t",
      time: new Date(start).toISOString(),
      durationMs,
      changes,
    });
  }
  log.close();
  const states = await readFirstStates(folder, await createStore(folder, () => {}).open());
  expect([states.of("f"), states.of("other")]).toEqual([{ before: link(first) }, undefined]);
});
