import * as fs from "node:fs";
import { expect, test, vi } from "vitest";
import { writeFiles } from "#support/folders";
import { makeHistory, withJournal } from "#support/journal";
import { git } from "#support/sandbox";

const UNTIL_DONE = "until test -e ../done; do sleep 0.02; done";

async function withServer(command) {
  const it = await withJournal({ a: "a" });
  makeHistory(it.ws);
  await it.call("shell_exec", {
    command: `${command}; touch ../begun; ${UNTIL_DONE}; touch last`,
    background: true,
  });
  await vi.waitFor(() => fs.statSync(`${it.ws}/../begun`), { timeout: 20_000 });
  return it;
}
const changesIn = (log) =>
  log
    .filter(({ changed }) => changed.length > 0)
    .map(({ isBackground, changed }) => [Boolean(isBackground), ...changed]);

test("a background process's changes are entries of their own, which a bare undo passes over", async () => {
  const { ws, journal, sh, write, tree } = await withServer("rm a");
  await sh("touch by-command");
  writeFiles(ws, { mine: "" });
  await write("by-tool", "");
  expect(changesIn(await journal.log())).toEqual([
    [true, "a"],
    [false, "by-command"],
    [true, "mine"],
    [false, "by-tool"],
  ]);
  await journal.undo();
  expect((await journal.undo()).notCovered).toEqual([
    expect.stringContaining("background process"),
  ]);
  await expect(journal.undo()).rejects.toMatchObject({ code: "not_found" });

  const confirm = vi.fn(() => true);
  await journal.undo({ id: (await journal.log({ changed: true }))[0].id, confirm });
  expect(confirm.mock.calls[0][0]).toMatchObject({
    includesCommand: true,
    files: [{ path: "a", action: "create" }],
  });
  expect(Object.keys(tree())).toEqual(["a", "mine", "second"]);
});

test("they reach the log with no further call, and no more do once the process has ended", async () => {
  const { ws, journal, call } = await withServer("touch early");
  const other = await withJournal({}, {}, { workspace: ws });
  await vi.waitFor(
    async () => expect(changesIn(await other.journal.log())).toEqual([[true, "early"]]),
    { timeout: 20_000 },
  );
  writeFiles(ws, { "../done": "" });
  await vi.waitFor(
    async () => expect(await call("shell_process", { action: "list" })).toContain("exit"),
    { timeout: 20_000 },
  );
  await journal.log();
  writeFiles(ws, { mine: "" });
  await journal.undo({ sessionId: "default" });
  expect(fs.readdirSync(ws)).toEqual([".git", "a", "mine", "second"]);
});

test("a commit that the user makes meanwhile is never taken back", async () => {
  const { ws, journal, sh } = await withServer("true");
  await sh("git tag by-command");
  writeFiles(ws, { a: "mine" });
  git(ws, "commit", "-am", "mine");
  await expect(journal.undo({ sessionId: "default", git: true })).rejects.toMatchObject({
    code: "head_moved",
  });
});

test("closing the runtime logs what is left", async () => {
  const { ws, close } = await withServer("touch early");
  await close();
  expect(changesIn(await (await withJournal({}, {}, { workspace: ws })).journal.log())).toEqual([
    [true, "early"],
  ]);
});

test("nothing that a busy process writes falls between two entries", async () => {
  const { journal, call, close, tree, ws } = await withJournal();
  const script =
    "for (let at = 0; at < 1500; at++) { fs.writeFileSync('f' + at, ''); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5) }";
  await call("shell_exec", { command: `node -e "${script}"`, background: true });
  while (!fs.existsSync(`${ws}/f1499`)) await journal.log({ limit: 1 });
  await close();
  await (await withJournal({}, {}, { workspace: ws })).journal.undo({ sessionId: "default" });
  expect(tree()).toEqual({});
});

test("what one destroys is told once, in the session's next result", async () => {
  const { ws, call, sh } = await withJournal({ ".gitignore": "dist\n", "dist/a": "" });
  await call("shell_exec", { command: `${UNTIL_DONE}; rm -r dist`, background: true });
  writeFiles(ws, { "../done": "" });
  await vi.waitFor(() => expect(fs.existsSync(`${ws}/dist`)).toBe(false), { timeout: 20_000 });
  expect(await sh("true", "another")).not.toContain("note:");
  expect(await call("shell_process", { action: "list" })).toMatch(/note: .*background.*"dist"/);
  expect(await sh("true")).not.toContain("note:");
});
