// A draft as a copy, for where there can be no overlay.

import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createPacer } from "@yantra/core";
import { createFileCopier } from "../disk/copy-file.js";
import { peek } from "../disk/peek.js";
import { CLOCK_TICK_MS } from "../disk/stamp.js";
import type { DraftRecord } from "./record.js";

/** For each folder, by its own path, the mark of each name in it. */
export type Marks = ReadonlyMap<string, ReadonlyMap<string, string>>;

export type OnProgress = (done: number, total: number) => void;

type Layout = Pick<DraftRecord, "folder" | "folders">;

const MARKS = "copied.json";

/** Changes with a file, and with a folder's mode but not with its contents. */
export const markOf = (stats: fs.Stats): string =>
  stats.isDirectory() ? `${stats.mode}` : `${stats.ino} ${stats.ctimeMs} ${stats.size}`;

export function readMarks({ folder }: Layout): Marks {
  const all: [string, [string, string][]][] = JSON.parse(
    fs.readFileSync(join(folder, MARKS), "utf8"),
  );
  return new Map(all.map(([path, marks]) => [path, new Map(marks)]));
}

/**
 * Keeps modes and times, on which builds rely. It passes over sockets, pipes and what cannot be read.
 * Paths are bytes here, since a name need not be UTF-8.
 */
export async function copyFolders(layout: Layout, onProgress?: OnProgress): Promise<void> {
  const root = Buffer.from(join(layout.folder, "view"));
  const [pacer, copyFile] = [createPacer(), await createFileCopier()];
  const marks: [string, [string, string][]][] = [];
  let [done, total] = [0, 0];

  async function count(path: Buffer): Promise<void> {
    if (pacer.isDue()) await pacer.pause();
    for (const entry of entriesOf(path)) {
      total++;
      if (entry.isDirectory()) await count(childOf(path, entry.name));
    }
  }

  async function copyInside(folder: Buffer): Promise<void> {
    const own: [string, string][] = [];
    marks.push([folder.toString(), own]);
    for (const { name } of entriesOf(folder)) {
      if (pacer.isDue()) {
        onProgress?.(Math.min(done, total), total);
        await pacer.pause();
      }
      done++;
      const made = await copy(childOf(folder, name)).catch(passOver);
      if (made) own.push([name.toString(), markOf(made)]);
    }
  }

  async function copy(from: Buffer): Promise<fs.Stats | undefined> {
    const [stats, to] = [fs.lstatSync(from), Buffer.concat([root, from])];
    if (stats.isDirectory()) {
      fs.mkdirSync(to, 0o700);
      await copyInside(from);
      fs.chmodSync(to, stats.mode);
    } else if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
    else if (!stats.isFile()) return undefined;
    else await copyFile(from, to, stats.size);
    fs.lutimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    return fs.lstatSync(to);
  }

  if (onProgress) for (const real of layout.folders) await count(Buffer.from(real));
  for (const real of layout.folders) {
    fs.mkdirSync(dirname(root + real), { recursive: true });
    await copy(Buffer.from(real));
  }
  onProgress?.(total, total);
  fs.writeFileSync(join(layout.folder, MARKS), JSON.stringify(marks), { flush: true });
  // A change in the same tick of the clock would keep a file's mark.
  const isCoarse = (peek(join(layout.folder, MARKS))?.ctimeMs ?? 1) % 1000 === 0;
  await setTimeout(isCoarse ? 2000 : CLOCK_TICK_MS);
}

const childOf = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.concat([folder, Buffer.from("/"), name]);

function entriesOf(folder: Buffer): fs.Dirent<Buffer>[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    return passOver(error) ?? [];
  }
}

/** For a file that has gone meanwhile, or that the user may not read. */
function passOver(error: unknown): undefined {
  if (!/^E(NOENT|NOTDIR|ACCES|PERM)$/.test(Object(error).code)) throw error;
  return undefined;
}
