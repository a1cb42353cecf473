// How much the store may take, and so which files are copied and which are only linked.
import { statfsSync } from "node:fs";
import type { Keep } from "@yantra/workspace/internal";
import { MAX_WHOLE_BYTES } from "./content-hash.js";
import type { Contents } from "./contents.js";

export interface Room {
  /** In the packs. */
  readonly usedBytes: number;
  readonly freeBytes: number;
  /** No more than `journal.max_bytes`, nor than half of the disk that the store could have. */
  readonly budgetBytes: number;
}

const MB = 1024 * 1024;
/** The rest is for small files, which a data set must not crowd out. */
const SHARE_FOR_LARGE_FILES = 0.8;
/** On a disk that has filled up around the store, a command's small changes are still copied. */
const GRACE = { bytes: 64 * MB, whileFreeBytes: 1024 * MB };
/** A file tool's file of this size is copied however low `journal.max_bytes` is. */
const ALWAYS_WITHIN_BUDGET_BYTES = 64 * MB;

export function freeBytesAt(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function budgetOf(usedBytes: number, freeBytes: number, maxBytes: number): number {
  return Math.min(maxBytes, Math.floor((usedBytes + freeBytes) / 2));
}

export function roomIn(folder: string, { packs }: Contents, maxBytes: number): Room {
  const [usedBytes, freeBytes] = [
    [...packs.sizes.values()].reduce((sum, size) => sum + size, 0),
    freeBytesAt(folder),
  ];
  return { usedBytes, freeBytes, budgetBytes: budgetOf(usedBytes, freeBytes, maxBytes) };
}

function fitsOnDisk({ usedBytes, freeBytes }: Room, size: number, addedBytes: number): boolean {
  const isSmall =
    size <= MAX_WHOLE_BYTES && addedBytes < GRACE.bytes && freeBytes > GRACE.whileFreeBytes;
  return isSmall || addedBytes + size <= (freeBytes - usedBytes) / 2;
}

/** For a snapshot that holds `startBytes` as it begins. */
export function roomForSnapshot(
  room: Room,
  maxBytes: number,
  startBytes: number,
): (size: number, heldBytes: number) => boolean {
  return (size, heldBytes) =>
    heldBytes + size <=
      (size > MAX_WHOLE_BYTES ? room.budgetBytes * SHARE_FOR_LARGE_FILES : maxBytes) &&
    fitsOnDisk(room, size, Math.max(heldBytes - startBytes, 0));
}

/** Keeps one file that a file tool or an undo is about to replace. */
export function keepOneIn(folder: string, contents: Contents, maxBytes: number): Keep {
  return (file) => {
    const room = roomIn(folder, contents, maxBytes);
    const limit = Math.max(room.budgetBytes * SHARE_FOR_LARGE_FILES, ALWAYS_WITHIN_BUDGET_BYTES);
    return file.size <= limit && fitsOnDisk(room, file.size, 0)
      ? contents.copy(file)
      : contents.link(file);
  };
}
