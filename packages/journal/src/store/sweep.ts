import * as fs from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { newestFirst, segments } from "./log-reader.js";
import { segmentName } from "./log-writer.js";
import { objectPath } from "./objects.js";

export interface Caps {
  readonly maxBytes: number;
  readonly maxAgeDays: number;
}

const DAY_MS = 24 * 3_600_000;
/** A call that is under way has stored contents that no entry names yet. */
const GRACE_MS = 60_000;
/** Each byte of the file `added` stands for this many. */
const UNIT_BYTES = 4096;
const LOG_SHARE = 0.25;

const statOf = (path: string): fs.Stats | undefined => fs.statSync(path, { throwIfNoEntry: false });

/** Changes with each sweep, after which a snapshot in memory may name contents that are gone. */
export function sweepMark(folder: string): number {
  return statOf(join(folder, "swept"))?.mtimeMs ?? 0;
}

/** Notes what has been stored, and says whether a day or a tenth of the cap has gone by. */
export function isSweepDue(folder: string, addedBytes: number, { maxBytes }: Caps): boolean {
  const counter = join(folder, "added");
  fs.appendFileSync(counter, ".".repeat(Math.ceil(addedBytes / UNIT_BYTES)), { mode: 0o600 });
  const last = sweepMark(folder) || (statOf(join(folder, "format"))?.mtimeMs ?? 0);
  return (statOf(counter)?.size ?? 0) * UNIT_BYTES > maxBytes / 10 || Date.now() - last > DAY_MS;
}

/** Keeps the contents in `needed`, and then those of the newest entries, as far as the caps go. */
export async function sweep(
  folder: string,
  needed: Iterable<string>,
  { maxBytes, maxAgeDays }: Caps,
): Promise<void> {
  const started = Date.now();
  for (const name of ["added", "swept"]) fs.writeFileSync(join(folder, name), "", { mode: 0o600 });
  const oldest = segmentName(started - maxAgeDays * DAY_MS);
  let bytes = 0;
  for (const [at, name] of segments(folder).reverse().entries()) {
    const path = join(folder, "log", name);
    const size = statOf(path)?.size ?? 0;
    if (name < oldest || (at > 0 && bytes + size > maxBytes * LOG_SHARE))
      fs.rmSync(path, { force: true });
    else bytes += size;
  }

  const all = await listObjects(folder);
  const kept = new Set<string>();
  const keep = (hash: string): void => {
    if (!kept.has(hash)) bytes += all.get(hash)?.size ?? 0;
    kept.add(hash);
  };
  for (const hash of needed) keep(hash);
  const expired = new Set<string>();
  for (const { changes = [] } of newestFirst(folder, '"changes":')) {
    const hashes = changes
      .flatMap(({ before, after }) => [before, after])
      .flatMap((it) => (it?.kind === "file" ? it.hash : []));
    // Room is left for what comes before the next sweep.
    const fits = bytes < maxBytes * 0.8;
    for (const hash of hashes) fits ? keep(hash) : expired.add(hash);
  }
  for (const [hash, { mtimeMs }] of all) {
    const mayBeInUse = started - mtimeMs < (expired.has(hash) ? 0 : GRACE_MS);
    if (!kept.has(hash) && !mayBeInUse) fs.rmSync(objectPath(folder, hash), { force: true });
  }
}

async function listObjects(
  folder: string,
): Promise<Map<string, { size: number; mtimeMs: number }>> {
  const all = new Map<string, { size: number; mtimeMs: number }>();
  const objects = join(folder, "objects");
  for (const start of statOf(objects) ? fs.readdirSync(objects) : []) {
    for (const rest of fs.readdirSync(join(objects, start))) {
      const stats = statOf(join(objects, start, rest));
      if (stats) all.set(start + rest, { size: stats.size, mtimeMs: stats.mtimeMs });
    }
    await setImmediate();
  }
  return all;
}

export async function bytesInUse(folder: string): Promise<number> {
  const files = ["snapshot.jsonl", ...segments(folder).map((name) => `log/${name}`)];
  const sizes = [
    ...(await listObjects(folder)).values(),
    ...files.flatMap((it) => statOf(join(folder, it)) ?? []),
  ];
  return sizes.reduce((sum, { size }) => sum + size, 0);
}
