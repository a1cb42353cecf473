import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { findEntry, readLog } from "./read-log.js";
import { readSince } from "./store/log-reader.js";
import { createSessionCounter, undoneIds } from "./summarise-log.js";

const entry = (id, more = {}) => ({
  ...{ id: `id${id}`, time: new Date(id * 1000).toISOString(), sessionId: `s${id % 3}` },
  ...{ tool: "read_file", input: { path: `é${id}` }, verdict: "allow", rule: "default" },
  ...{ outcome: "ok", durationMs: 1, ...more },
});

function makeLog() {
  const { ws: folder } = makeFolders({ format: "2\n" });
  mkdirSync(`${folder}/log`);
  const file = (hour) => `${folder}/log/2026-01-01T0${hour}.jsonl`;
  const add = (hour, ...entries) =>
    appendFileSync(file(hour), entries.map((it) => `\n${JSON.stringify(it)}\n`).join(""));
  return { folder, file, add };
}

test("a log of many blocks, with lines longer than a block and one cut short, is read whole in both directions", async () => {
  const { folder, file, add } = makeLog();
  const all = Array.from({ length: 12_000 }, (_, id) =>
    entry(id, id % 2999 === 0 ? { input: "ü".repeat(700_000) } : {}),
  );
  for (const hour of [0, 1, 2, 3]) {
    add(hour, ...all.slice(hour * 3000, (hour + 1) * 3000));
    appendFileSync(file(hour), '\n{"id":"cut');
  }
  const ids = (entries) => entries.map(({ id }) => id);
  expect(ids(await readLog(folder, {}))).toEqual(ids(all));
  expect(ids(await readLog(folder, { before: "id6001", limit: 3 }))).toEqual([
    "id5998",
    "id5999",
    "id6000",
  ]);
  expect(findEntry(folder, "id11")).toMatchObject({ input: { path: "é11" } });

  const { entries, position } = readSince(folder, new Map());
  expect(ids(entries)).toEqual(ids(all));
  add(2, entry(20_000));
  add(3, entry(20_001));
  expect(ids(readSince(folder, position).entries)).toEqual(["id20000", "id20001"]);
});

test("a search finds text as it was typed, and not the log's own words", async () => {
  const { folder, add } = makeLog();
  const made = [{ path: "Docs", after: { kind: "folder", mode: 0o755 } }];
  add(0, entry(1, { input: { command: 'echo "A\\b"\nls' } }), entry(2, { changes: made }));
  const found = async (search) => (await readLog(folder, { search })).map(({ id }) => id);
  expect(await found('"a\\b"\nLS')).toEqual(["id1"]);
  expect(await found("docs/")).toEqual(["id2"]);
  expect(await found("durationMs")).toEqual([]);
});

test("sessions are counted as the log grows, and afresh once it has been swept", async () => {
  const { folder, file, add } = makeLog();
  const count = createSessionCounter(folder);
  writeFileSync(file(0), "");
  add(0, entry(6), entry(3, { outcome: "denied" }));
  const [firstTime, lastTime] = [entry(3).time, entry(6).time];
  const counted = [{ id: "s0", firstTime, lastTime, calls: 2, errors: 1, changing: 0 }];
  expect(await Promise.all([count(), count()])).toEqual([counted, counted]);
  add(1, entry(9));
  expect(await count()).toMatchObject([{ calls: 3 }]);
  rmSync(file(0));
  expect(await count()).toMatchObject([{ calls: 1, errors: 0 }]);
});

test("a log that is deleted and begun again within the hour is followed and counted afresh", async () => {
  const { folder, file, add } = makeLog();
  const count = createSessionCounter(folder);
  add(0, entry(3), entry(6));
  const { position } = readSince(folder, new Map());
  await count();
  rmSync(file(0));
  add(0, entry(1));
  expect(readSince(folder, position).entries).toMatchObject([{ id: "id1" }]);
  expect(await count()).toMatchObject([{ id: "s1", calls: 1 }]);
});

test("the filters for errors and changes are not misled by an input with the log's own fields", async () => {
  const { folder, add } = makeLog();
  const input = { outcome: "ok", changes: [1], more: { outcome: "failed" } };
  const changes = [{ path: "a", after: { kind: "folder", mode: 0o755 } }];
  add(0, entry(1, { input, outcome: "denied" }), entry(2, { input, changes }), entry(3));
  expect(await readLog(folder, { outcome: "error" })).toMatchObject([{ id: "id1" }]);
  expect(await readLog(folder, { changed: true })).toMatchObject([{ id: "id2" }]);
});

test("what stands undone is looked for only as far back as it is asked", () => {
  const { folder, add } = makeLog();
  add(0, entry(1), entry(2, { reverses: ["id1"] }), entry(3), entry(4, { reverses: ["id3"] }));
  expect([...undoneIds(folder, "id3")]).toEqual(["id3"]);
  expect([...undoneIds(folder, "id1")]).toEqual(["id3", "id1"]);
});
