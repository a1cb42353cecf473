// Clears away the oldest history, and every content that nothing needs.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { createPacer } from "@yantra/core";
import { peek } from "@yantra/workspace";
import { hashesInTree, type Warn } from "@yantra/workspace/internal";
import { type Contents, loosePath, openContents } from "./contents.js";
import { namesIn, overwrite, textIn } from "./files.js";
import { type Findings, isPassedOver } from "./format.js";
import { readLatestSnapshot } from "./latest-snapshot.js";
import { newestFirst, segments } from "./log-reader.js";
import { segmentName } from "./log-writer.js";
import { isUndoing, readPending } from "./pending.js";
import { roomIn } from "./room.js";
import { readRunning } from "./running.js";
import { sweepMarkIn, withSweepLock } from "./store.js";

export interface Caps {
  readonly maxBytes: number;
  readonly maxAgeDays: number;
}

const DAY_MS = 24 * 3_600_000;
/** Shares of the budget. */
const SHARE = { log: 0.25, sweepAbove: 0.9, sweepDownTo: 0.8, leastHistory: 0.15, growth: 0.05 };
/** Each process leaves a pack, and each use of the store looks at them all. */
const MAX_SMALL_PACKS = 40;
const SMALL_PACK_BYTES = 8 * 1024 * 1024;
/** A pack is rewritten when this share of it is no longer needed. */
const WASTE = 1 / 8;

export function isSweepDue(folder: string, contents: Contents, { maxBytes }: Caps): boolean {
  const { usedBytes, budgetBytes } = roomIn(folder, contents, maxBytes);
  const last = (peek(sweepMarkIn(folder)) ?? peek(join(folder, "format")))?.mtimeMs ?? 0;
  const bytesThen = (): number => Number(textIn(sweepMarkIn(folder))?.split(" ")[1] ?? 0);
  return (
    Date.now() - last > DAY_MS ||
    [...contents.packs.sizes.values()].filter((size) => size < SMALL_PACK_BYTES).length >
      MAX_SMALL_PACKS ||
    (usedBytes > budgetBytes * SHARE.sweepAbove &&
      usedBytes > bytesThen() + budgetBytes * SHARE.growth)
  );
}

/** Keeps what the latest snapshot and the calls under way need, and then the newest entries' contents, as far as the caps go. */
export function sweep(folder: string, caps: Caps, warn: Warn): Promise<void> {
  const mark = (bytes: number): void =>
    overwrite(sweepMarkIn(folder), `${randomUUID()} ${String(bytes).padStart(16, "0")}`);
  return withSweepLock(folder, warn, async () => {
    // An undo that is under way is reading from the packs.
    if (isUndoing(folder, warn)) return;
    mark(0);
    if (isUndoing(folder, warn)) return;
    const contents = openContents(folder);
    try {
      const { budgetBytes, freeBytes } = roomIn(folder, contents, caps.maxBytes);
      const logBytes = trimLog(folder, caps.maxAgeDays, caps.maxBytes * SHARE.log);
      const needed = await findNeeded(folder, contents, budgetBytes - logBytes, freeBytes);
      for (const hash of contents.links.hashes())
        if (!needed.has(hash)) contents.links.remove(hash);
      removeLoose(folder, (hash) => !needed.has(hash) || contents.has(hash));
      await compact(contents, needed, Date.now() - caps.maxAgeDays * DAY_MS);
      mark(roomIn(folder, contents, caps.maxBytes).usedBytes);
    } finally {
      contents.packs.close();
    }
  });
}

/** Returns the size of what is left. */
function trimLog(folder: string, maxAgeDays: number, maxBytes: number): number {
  const oldest = segmentName(Date.now() - maxAgeDays * DAY_MS);
  let bytes = 0;
  for (const [at, name] of segments(folder).reverse().entries()) {
    const path = join(folder, "log", name);
    const size = peek(path)?.size ?? 0;
    if (name < oldest || (at > 0 && bytes + size > maxBytes)) fs.rmSync(path, { force: true });
    else bytes += size;
  }
  return bytes;
}

interface Needs {
  readonly files: readonly (string | undefined)[];
  readonly snapshots: readonly (string | undefined)[];
}

function needsOf({ changes = [], repositories = [] }: Findings): Needs {
  return {
    files: changes
      .flatMap(({ before, after }) => [before, after])
      .map((it) => (it?.kind === "file" ? it.hash : undefined)),
    snapshots: repositories.flatMap(({ before, after }) => [before, after]),
  };
}

async function findNeeded(
  folder: string,
  contents: Contents,
  budgetBytes: number,
  freeBytes: number,
): Promise<Set<string>> {
  const [needed, pacer] = [new Set<string>(), createPacer()];
  /** A link takes room only once the user's file has gone. */
  const linkedBytes = (hash: string): number =>
    contents.links
      .pathsOf(hash)
      .map(peek)
      .reduce((sum, stats) => sum + (stats?.nlink === 1 ? stats.blocks * 512 : 0), 0);
  const total = { stored: 0, linked: 0 };

  async function take({ files, snapshots }: Needs, limits?: typeof total): Promise<void> {
    const [more, cost] = [new Set<string>(), { stored: 0, linked: 0 }];
    const isKnown = (hash: string): boolean => needed.has(hash) || more.has(hash);
    function add(hash: string | undefined): void {
      if (hash === undefined || isKnown(hash)) return;
      more.add(hash);
      const packed = contents.packs.contents.get(hash);
      cost.stored += packed?.length ?? peek(loosePath(folder, hash))?.size ?? 0;
      cost.linked += linkedBytes(hash);
      if (packed?.isList) contents.describe(hash)?.chunks?.forEach(add);
    }
    for (const hashes of [
      files,
      ...snapshots.map((it) => (it ? hashesInTree(it, contents.read, isKnown) : [])),
    ]) {
      for (const hash of hashes) {
        if (pacer.isDue()) await pacer.pause();
        add(hash);
      }
    }
    // One large entry that does not fit must not cost all the history before it.
    if (
      limits &&
      (["stored", "linked"] as const).some(
        (it) => cost[it] > 0 && total[it] + cost[it] > limits[it],
      )
    )
      return;
    for (const hash of more) needed.add(hash);
    total.stored += cost.stored;
    total.linked += cost.linked;
  }

  // In this order, since a call writes its entry before it removes its record.
  const steps = readRunning(folder).flatMap((it) => it.steps);
  await take({
    files: steps.map((it) =>
      "state" in it && it.state?.kind === "file" ? it.state.hash : undefined,
    ),
    snapshots: [
      readLatestSnapshot(folder)?.hash,
      ...steps.map((it) => ("snapshot" in it ? it.snapshot : undefined)),
    ],
  });
  const pending = readPending(folder);
  if (pending)
    await take(needsOf({ ...pending.entry, changes: pending.changes ?? pending.entry.changes }));

  const allLinked = contents.links.hashes().reduce((sum, hash) => sum + linkedBytes(hash), 0);
  const limits = {
    stored: Math.max(
      budgetBytes * SHARE.sweepDownTo,
      total.stored + budgetBytes * SHARE.leastHistory,
    ),
    linked: (freeBytes + allLinked) / 2,
  };
  let isNewest = true;
  for (const entry of newestFirst(folder, (text) => text.includes('"path":'))) {
    if (!entry.changes && !entry.repositories) continue;
    await take(needsOf(entry), isNewest ? undefined : limits);
    isNewest &&=
      isPassedOver(entry) ||
      (!entry.changes && entry.repositories?.every(({ kind }) => kind === "refreshed") === true);
  }
  return needed;
}

/** What format 1 stored, and its caches. */
function removeLoose(folder: string, isNeedless: (hash: string) => boolean): void {
  for (const start of namesIn(join(folder, "objects")).filter((name) => name.length === 2)) {
    const below = join(folder, "objects", start);
    for (const rest of namesIn(below))
      if (isNeedless(start + rest)) fs.rmSync(join(below, rest), { force: true });
    if (namesIn(below).length === 0) fs.rmdirSync(below);
  }
  for (const name of ["snapshot.json", "snapshot.jsonl", "too-large", "added"])
    fs.rmSync(join(folder, name), { force: true });
}

/** What is not needed leaves a pack from before `oldestMs` however little it is, since it may be a secret. */
async function compact(
  { packs }: Contents,
  needed: ReadonlySet<string>,
  oldestMs: number,
): Promise<void> {
  const pacer = createPacer();
  const all = new Map(
    [...packs.sizes].map(([pack, size]) => [
      pack,
      { size, neededBytes: 0, hashes: [] as string[] },
    ]),
  );
  for (const hash of needed) {
    const { pack = "", length = 0 } = packs.contents.get(hash) ?? {};
    const use = all.get(pack);
    if (!use) continue;
    use.neededBytes += length;
    use.hashes.push(hash);
  }
  let rewritten: string[] = [];
  let unsyncedBytes = 0;
  function removeRewritten(): void {
    packs.flush(true);
    rewritten.forEach(packs.remove);
    [rewritten, unsyncedBytes] = [[], 0];
  }
  // Those that hold nothing needed come first, which makes room on a full disk.
  for (const [pack, { size, neededBytes, hashes }] of [...all].sort(
    ([, a], [, b]) => a.neededBytes - b.neededBytes,
  )) {
    const waste = packs.writtenMs(pack) < oldestMs ? 0 : WASTE;
    if (size >= SMALL_PACK_BYTES && neededBytes >= size * (1 - waste)) continue;
    for (const hash of hashes) {
      if (pacer.isDue()) await pacer.pause();
      const packed = packs.contents.get(hash);
      const bytes = packed && packs.read(packed);
      if (bytes) packs.add(hash, bytes, packed.isList);
    }
    rewritten.push(pack);
    unsyncedBytes += neededBytes;
    if (unsyncedBytes === 0 || unsyncedBytes > SMALL_PACK_BYTES) removeRewritten();
  }
  removeRewritten();
}
