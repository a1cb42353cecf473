// The one rule for telling, without reading a file, that it has not changed.
import type { Stats } from "node:fs";

/** What `lstat` said of a file or folder at one moment. Plain JSON. */
export interface Stamp {
  readonly ino: number;
  readonly size: number;
  /** Only the permission bits. */
  readonly mode: number;
  readonly mtimeMs: number;
  /** Every change moves it, and no program can set it back. */
  readonly ctimeMs: number;
  /** When a folder, or a file that has no other name, was made, if the file system says. */
  readonly bornMs?: number;
  /** False if it had only just changed. A second change in the same tick of the clock keeps the ctime. */
  readonly isSettled: boolean;
}

/** File systems date a file by a clock that lags by up to this much. */
export const CLOCK_TICK_MS = 20;
/** For those that keep no fractions of a second. */
const COARSE_TICK_MS = 2000;

/** `stats` must have been taken just now. */
export function stampOf(stats: Stats): Stamp {
  const { ino, size, mode, mtimeMs, ctimeMs, birthtimeMs, nlink } = stats;
  return {
    ino,
    size,
    mode: mode & 0o7777,
    mtimeMs,
    ctimeMs,
    bornMs: ((nlink === 1 || stats.isDirectory()) && birthtimeMs) || undefined,
    isSettled: Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? COARSE_TICK_MS : CLOCK_TICK_MS),
  };
}

/** Stays the same through a rename. An inode's number alone will not do, since the next new file gets it. */
export function identityOf({ ino, bornMs }: Stamp): string | undefined {
  return bornMs === undefined ? undefined : `${ino}-${bornMs}`;
}

type Version = Pick<Stamp, "ino" | "size" | "ctimeMs" | "mtimeMs">;

/** Whether no change can be seen between the two. Undefined stands for a missing file. */
export function looksSame(a: Version | undefined, b: Version | undefined): boolean {
  return (
    a?.ino === b?.ino &&
    a?.size === b?.size &&
    a?.ctimeMs === b?.ctimeMs &&
    a?.mtimeMs === b?.mtimeMs
  );
}

/** Whether the file is certainly as it was when `stamp` was taken. */
export function isUnchanged(stamp: Stamp | undefined, now: Version | undefined): boolean {
  return stamp?.isSettled === true && looksSame(stamp, now);
}
