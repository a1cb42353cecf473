import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "#support/folders";
import { journalFolderOf, treeOf, withJournal } from "#support/journal";
import { sweep } from "./sweep.js";

const stored = (ws) => Object.values(treeOf(`${journalFolderOf(ws)}/objects`)).join();
const sweepNow = (ws) =>
  sweep(journalFolderOf(ws), { maxBytes: 2 ** 30, maxAgeDays: 30 }, expect.unreachable);

test("contents are stored once, and the oldest go at the cap", async () => {
  const { ws, journal, write } = await withJournal({}, { journal: { max_bytes: 2_000_000 } });
  for (const name of ["a", "b", "c"]) await write(name, "x".repeat(100_000));
  expect((await journal.usage()).bytes).toBeLessThan(200_000);
  for (let at = 0; at < 60; at++) await write("a", String(at).padEnd(100_000));
  expect((await journal.usage()).bytes).toBeLessThan(2_100_000);
  await expect(
    journal.undo({ id: (await journal.log({ limit: 40 }))[0].id, force: true }),
  ).rejects.toMatchObject({ code: "expired" });
  await journal.undo();
  expect(fs.readFileSync(`${ws}/a`, "utf8").trim()).toBe("58");
});

test("history goes with age, but not what an unchanged file needs", async () => {
  const { ws, journal, sh, write } = await withJournal({ steady: "steady" });
  await sh("true");
  await write("a", "outdated");
  expect(stored(ws)).toContain("outdated");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 24 * 3600_000 });
  onTestFinished(vi.useRealTimers);
  await write("b", "new");
  expect((await journal.log()).map(({ changed }) => changed)).toEqual([["b"]]);
  expect(stored(ws)).not.toContain("outdated");
  await sh("rm steady");
  await journal.undo();
  expect(fs.readFileSync(`${ws}/steady`, "utf8")).toBe("steady");
});

test("a sweep keeps what a running command needs, though the latest snapshot does not", async () => {
  const { ws, journal, sh, tree } = await withJournal({ a: "only here" });
  const first = tree();
  await sh("true");
  const slow = sh("mv a ../a; until test -e ../done; do sleep 0.02; done");
  await vi.waitFor(() => fs.statSync(`${ws}/../a`), { timeout: 20_000 });
  await (await withJournal({}, {}, { workspace: ws })).sh("true");
  await sweepNow(ws);
  writeFiles(ws, { "../done": "" });
  await slow;
  await journal.undo();
  expect(tree()).toEqual(first);
});

test("sweeps at any moment cost no call its undo", async () => {
  const { ws, journal, sh, write, tree } = await withJournal({ big: randomBytes(2_000_000) });
  const first = tree();
  await sh("true");
  let isDone = false;
  const sweeps = (async () => {
    for (let at = 0; !isDone; at++) await sweepNow(ws).then(() => setTimeout(30 + (at % 7) * 20));
  })();
  for (let at = 0; at < 15; at++)
    await sh(`echo ${at} >> big`).then(() => write(`f${at % 3}`, String(at)));
  for (let at = 0; at < 30; at++) await journal.undo();
  isDone = true;
  await sweeps;
  expect(tree()).toEqual(first);
});

test.each(["", "/objects", "/objects/packs"])(
  "after journal%s is deleted, the store is filled again",
  async (part) => {
    const { ws, journal, sh, tree } = await withJournal({ "d/a": "a" });
    const first = tree();
    await setTimeout(50);
    await sh("true");
    for (const run of [
      sh,
      async (command) => (await withJournal({}, {}, { workspace: ws })).sh(command),
    ]) {
      fs.rmSync(journalFolderOf(ws) + part, { recursive: true });
      await run("rm -r d");
      await journal.undo();
      expect(tree()).toEqual(first);
    }
  },
);

test("where it is deleted during a command, the command says what is lost", async () => {
  const { ws, journal, sh } = await withJournal({ a: "a" });
  expect(await sh(`rm -r a ${journalFolderOf(ws)}`)).toMatch(/note: undo cannot bring back .*"a"/);
  await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
});

test("a call with no cover says so, stops a bare undo, and does not switch off the next", async () => {
  const { ws, journal, sh, write } = await withJournal({ a: "a", b: "b" });
  await write("earlier", "");
  const objects = `${journalFolderOf(ws)}/objects`;
  fs.rmSync(objects, { recursive: true });
  fs.writeFileSync(objects, "");
  expect(await sh("rm a")).toMatch(/note: .*cannot be undone, since .*cannot be written/);
  expect([(await journal.log()).at(-1).hasLoss, (await journal.usage()).trouble]).toEqual([
    true,
    expect.stringContaining("cannot be written"),
  ]);
  fs.rmSync(objects);
  expect(await sh("rm b")).not.toContain("note:");
  expect((await journal.usage()).trouble).toBeUndefined();
  await journal.undo();
  await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
  await journal.undo({ force: true });
  expect(fs.readdirSync(ws)).toEqual(["b", "earlier"]);
});

test("the first snapshot is taken with no call, once, and for the user alone", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 300 }, (_, at) => [`d${at % 7}/${at}`, randomBytes(10_000)]),
  );
  const { ws, journal } = await withJournal(files);
  await (await withJournal({}, {}, { workspace: ws })).journal.log();
  await vi.waitFor(
    () => expect(fs.readFileSync(`${journalFolderOf(ws)}/snapshot`, "utf8")).toContain("whole"),
    { timeout: 20_000 },
  );
  await setTimeout(300);
  expect((await journal.usage()).bytes / 3_000_000).toSatisfy((ratio) => ratio > 1 && ratio < 1.2);
  expect(new Set(Object.values(treeOf(journalFolderOf(ws))).map((it) => it.slice(0, 3)))).toEqual(
    new Set(["600", "700"]),
  );
});

test("none is taken where no command can run", async () => {
  const { ws } = await withJournal({ a: "a" }, { profile: "read-only" });
  await setTimeout(400);
  expect(fs.existsSync(journalFolderOf(ws))).toBe(false);
});

test("a file that is denied after it was copied goes with the next sweep", async () => {
  const { ws, sh, close } = await withJournal({ ".env": "the secret" });
  await setTimeout(50);
  await sh("true");
  await close();
  await (await withJournal({}, { policy: { paths: { deny: [".env"] } } }, { workspace: ws })).sh(
    "true",
  );
  expect(stored(ws)).toContain("the secret");
  await sweepNow(ws);
  expect(stored(ws)).not.toContain("the secret");
});
