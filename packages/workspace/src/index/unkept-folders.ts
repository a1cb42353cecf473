// What can be said of a folder that is not kept, from its listings alone.
import { createPacer } from "@yantra/core";
import type { IndexEntry } from "./entry.js";
import type { WorkspaceIndex } from "./workspace-index.js";

interface Census {
  /** Of the files and folders at any depth. */
  readonly count: number;
  readonly hasRepository: boolean;
}

const known = new WeakMap<IndexEntry, Census>();

/** Lists only the folders that have changed since the last time. */
export function censusOf(index: WorkspaceIndex, top: IndexEntry): Census | Promise<Census> {
  const pacer = createPacer();
  async function visit(folder: IndexEntry): Promise<Census> {
    if (pacer.isDue()) await pacer.pause();
    const entries = index.list(folder)?.entries ?? [];
    const census = { count: entries.length, hasRepository: false };
    for (const entry of entries) {
      if (entry.name === ".git") census.hasRepository = true;
      else if (entry.type === "folder") {
        const inner = known.get(entry) ?? (await visit(entry));
        census.count += inner.count;
        census.hasRepository ||= inner.hasRepository;
      }
    }
    known.set(folder, census);
    return census;
  }
  return known.get(top) ?? visit(top);
}

const SAMPLE_SIZE = 50;
/** A folder that takes more than one block is too large to list for a sample. */
const BLOCK_BYTES = 4096;

/** The latest change among the first entries of a folder that is not kept: enough to say that a build wrote there. */
export function latestChangeIn(index: WorkspaceIndex, folder: IndexEntry): number {
  const sample = [folder];
  let latest = 0;
  for (const entry of sample) {
    const stamp = index.stamp(entry);
    // A rename moves the folder's own ctime, and changes nothing in it.
    latest = Math.max(latest, (entry === folder ? stamp?.mtimeMs : stamp?.ctimeMs) ?? 0);
    if (
      entry.type !== "folder" ||
      !stamp ||
      stamp.size > BLOCK_BYTES ||
      sample.length >= SAMPLE_SIZE
    )
      continue;
    sample.push(...(index.list(entry)?.entries.slice(0, SAMPLE_SIZE - sample.length) ?? []));
  }
  return latest;
}
