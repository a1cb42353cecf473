import * as fs from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { needLinux } from "#support/processes";
import { createChangeFeed, openChangeFeed } from "./change-feed.js";
import { createCollector } from "./collect.js";
import { pathOf } from "./entry.js";
import { IN, openInotify } from "./inotify.js";
import { createIndex } from "./workspace-index.js";

/** The tree by a plain scan, which shares no code with the index. */
function scanned(folder, found = {}) {
  for (const name of fs.readdirSync(folder)) {
    const path = `${folder}/${name}`;
    const stats = fs.lstatSync(path);
    found[path] = [stats.ino, stats.size, stats.mode & 0o7777, stats.mtimeMs, stats.ctimeMs].join();
    if (stats.isDirectory()) scanned(path, found);
  }
  return found;
}

function known(index, folder, found = {}) {
  for (const entry of index.list(folder)?.entries ?? []) {
    const { ino, size, mode, mtimeMs, ctimeMs } = index.stamp(entry) ?? {};
    found[pathOf(entry)] = [ino, size, mode, mtimeMs, ctimeMs].join();
    known(index, entry, found);
  }
  return found;
}

const expectTrue = async (index, ws) =>
  expect(known(index, await index.refresh())).toEqual(scanned(ws));

/** The kernel's feed, with a switch that loses its next events as an overflow does. */
async function lossyFeed(maxWatches, loss) {
  const inotify = await openInotify();
  function drain() {
    const events = inotify.drain();
    if (!loss.isDue) return events;
    loss.isDue = false;
    return [{ watch: -1, mask: IN.Q_OVERFLOW, name: "" }];
  }
  return createChangeFeed({ ...inotify, drain }, maxWatches, () => {});
}

const CHANGES = {
  write(p) {
    fs.mkdirSync(dirname(p), { recursive: true });
    fs.writeFileSync(p, "new");
  },
  append: (p) => fs.appendFileSync(p, "+"),
  mkdir: (p) => fs.mkdirSync(p, { recursive: true }),
  remove: (p) => fs.rmSync(p, { recursive: true }),
  rename: (p, q) => fs.renameSync(p, q),
  swap(p, q) {
    if (!fs.existsSync(q)) return;
    for (const [from, to] of [
      [p, `${p}~`],
      [q, p],
      [`${p}~`, q],
    ])
      fs.renameSync(from, to);
  },
  moveOutAndBack(p, q, away) {
    fs.renameSync(p, away);
    if (fs.lstatSync(away).isDirectory()) fs.writeFileSync(`${away}/while-away`, "x");
    fs.renameSync(away, q);
  },
  symlink: (p, q) => fs.symlinkSync(q, p),
  link: (p, q) => fs.linkSync(p, q),
  chmod: (p) => fs.chmodSync(p, fs.statSync(p).mode ^ 0o010),
  touch: (p) => fs.utimesSync(p, 1, 1),
  burst(p) {
    for (let at = 0; at < 40; at++) writeFiles(p, { [`${at % 4}/${at}`]: "x" });
  },
};

test.for([
  ["the change feed", 100_000],
  ["a feed with too few watches", 6],
  ["no feed", 0],
])("with %s, the index equals a full scan after any changes", async ([, maxWatches], context) => {
  if (maxWatches > 0) needLinux(context);
  const path = fc.constantFrom(
    "a",
    "b",
    "d",
    "d/a",
    "d/e",
    "d/e/f",
    "g",
    "g/e",
    "g/e/f",
    "sp ace/é",
  );
  const step = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), path, path);
  const round = fc.record({
    steps: fc.array(step, { maxLength: 6 }),
    overflows: fc.nat(5).map((it) => it === 0),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(round, { minLength: 2, maxLength: 8 }), async (rounds) => {
      const { root, ws } = makeFolders({ a: "a", "d/a": "a", "d/e/f": "f", "g/e/h": "h" });
      const loss = { isDue: false };
      const index = createIndex(ws, maxWatches > 0 ? () => lossyFeed(maxWatches, loss) : undefined);
      try {
        await expectTrue(index, ws);
        for (const { steps, overflows } of rounds) {
          for (const [kind, p, q] of steps) {
            try {
              CHANGES[kind](join(ws, p), join(ws, q), join(root, "away"));
            } catch (error) {
              if (!error.syscall && !error.code) throw error;
            }
          }
          loss.isDue = overflows;
          await expectTrue(index, ws);
        }
      } finally {
        index.close();
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 100) },
  );
});

async function withFeed(context, files) {
  needLinux(context);
  const folders = makeFolders(files);
  const reports = [];
  const index = createIndex(folders.ws, async () => {
    const feed = await openChangeFeed(expect.unreachable);
    return { ...feed, report: () => reports[reports.push(feed.report()) - 1] };
  });
  onTestFinished(index.close);
  await expectTrue(index, folders.ws);
  return { ...folders, index, reports };
}

test("a burst that really overflows the kernel's queue loses nothing", async (context) => {
  const { ws, index, reports } = await withFeed(context, { a: "", b: "", "d/quiet": "" });
  const capacity = Number(fs.readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
  // The kernel merges an event into the one before it, so two files take turns.
  for (let at = 0; at <= capacity; at++) fs.utimesSync(`${ws}/${at % 2 ? "a" : "b"}`, at, at);
  fs.renameSync(`${ws}/d`, `${ws}/moved`);
  writeFiles(ws, { "d/new": "x" });
  await expectTrue(index, ws);
  expect(reports.at(-1).isIncomplete).toBe(true);
  writeFiles(ws, { "moved/quiet": "later", "d/new": "later" });
  await expectTrue(index, ws);
  expect(reports.at(-1).isIncomplete).toBe(false);
});

test("a write through a hard link from outside is seen, whenever the link was made", async (context) => {
  const { ws, outside, index } = await withFeed(context, { a: "a" });
  fs.linkSync(`${ws}/a`, `${outside}/a`);
  for (const _ of [1, 2]) {
    fs.appendFileSync(`${outside}/a`, "+");
    await expectTrue(index, ws);
  }
});

test("a workspace that is swapped for another folder is read anew", async (context) => {
  const { root, ws, index } = await withFeed(context, { "d/a": "a" });
  fs.renameSync(ws, `${root}/old`);
  writeFiles(ws, { "d/b": "b" });
  await expectTrue(index, ws);
  writeFiles(ws, { "d/c": "c" });
  await expectTrue(index, ws);
});

test("after one change, a search visits only the folders above it", async (context) => {
  const { ws, index } = await withFeed(context, { "a/b/x": "", "a/c/x": "", "d/x": "" });
  const visit = vi.fn((_, entries) => ({
    found: entries.filter(({ name }) => name === "x").map(pathOf),
    enter: entries.filter(({ type }) => type === "folder").map((entry) => [entry, true]),
  }));
  const collect = createCollector(visit);
  expect(await collect(index, await index.refresh(), true)).toHaveLength(3);
  visit.mockClear();
  fs.rmSync(`${ws}/a/b/x`);
  expect(await collect(index, await index.refresh(), true)).toEqual([`${ws}/a/c/x`, `${ws}/d/x`]);
  expect(visit.mock.calls.map(([folder]) => pathOf(folder))).toEqual([ws, `${ws}/a`, `${ws}/a/b`]);
});
