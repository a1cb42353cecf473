import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { treeOf } from "#support/journal";
import { openJournal } from "../open-journal.js";
import { makeChanges } from "./make-changes.js";

const link = (path, target) => ({ path, after: { kind: "link", target } });

test.each([
  ["an error halfway", link("z", "x".repeat(5000)), /^Nothing was changed.*ENAMETOOLONG/],
  ["a file that is not as planned", link("there", "x"), /^Nothing was changed.*"there"/],
])("%s leaves nothing changed, logged or pending", async (_, bad, message) => {
  const { root, ws } = makeFolders({ there: "mine" });
  const [options, before] = [{ workspace: ws, folder: `${root}/journal` }, treeOf(ws)];
  const changes = [link("a", "fine"), bad];
  const wanted = {
    tool: "test",
    input: {},
    changes,
    supply: async () => {},
    begin: async () => {},
  };
  await expect(makeChanges(options, wanted)).rejects.toThrow(message);
  expect(treeOf(ws)).toEqual(before);
  const journal = openJournal(options);
  expect([await journal.log(), (await journal.usage()).isInterrupted]).toEqual([[], false]);
  await journal.close();
});
