import * as fs from "node:fs";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { treeOf } from "#support/journal";
import { openJournal } from "../open-journal.js";

// The fixture was written by format 1, and must never be made again.
test("a journal of format 1 opens, with its log, diff, redo and undo", async () => {
  const { ws, outside: folder } = makeFolders({ "docs/notes.txt": "one\n2\n" });
  fs.chmodSync(`${ws}/docs`, 0o755);
  fs.chmodSync(`${ws}/docs/notes.txt`, 0o600);
  fs.symlinkSync("docs/notes.txt", `${ws}/link`);
  fs.cpSync(new URL("../../fixtures/format-1", import.meta.url), folder, { recursive: true });
  const journal = openJournal({ workspace: ws, folder });

  const log = await journal.log();
  expect(log.map(({ tool, outcome, changed }) => [tool, outcome, changed.join()])).toEqual([
    ["edit_file", "ok", "notes.txt"],
    ["read_file", "denied", ""],
    ["shell_exec", "ok", "docs/,docs/notes.txt,link,notes.txt"],
    ["write_file", "ok", "extra"],
    ["undo", "ok", "extra"],
  ]);
  expect((await journal.diff({ id: log[0].id })).text).toBe(
    "--- a/notes.txt\n+++ b/notes.txt\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n",
  );
  await journal.redo();
  expect(fs.readFileSync(`${ws}/extra`, "utf8")).toBe("extra\n");
  await journal.undo({ sessionId: "first" });
  await journal.close();
  expect(treeOf(ws)).toEqual({ "notes.txt": "644 one\ntwo\n" });
});
