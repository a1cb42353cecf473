import * as fs from "node:fs";
import { peek, saveStateFile } from "@yantra/workspace";
import { type Change, type Release, tryLock } from "@yantra/workspace/internal";
import { JournalError } from "../journal-error.js";
import { parseLine, textIn } from "./files.js";
import type { StoredEntry } from "./format.js";
import { pendingFileIn } from "./unfinished.js";

/** Written before an undo changes anything, and removed once its entry is in the log. */
export interface Pending {
  /** Of the process at work. Absent once that has given up. */
  readonly pid?: number;
  readonly entry: StoredEntry;
  /** All that it does, where that is more than the entry's changes: those within repositories too. */
  readonly changes?: readonly Change[];
}

/** One that is not whole was cut short before anything had changed, and is removed. */
export function readPending(folder: string): Pending | undefined {
  const text = textIn(pendingFileIn(folder));
  if (text === undefined) return undefined;
  const pending = parseLine<Pending>(text);
  if (pending?.entry) return pending;
  clearPending(folder);
  return undefined;
}

export function writePending(folder: string, pending: Pending): Promise<void> {
  return saveStateFile(pendingFileIn(folder), JSON.stringify(pending));
}

export function clearPending(folder: string): void {
  fs.rmSync(pendingFileIn(folder), { force: true });
}

/** Only one undo, redo or recovery runs at a time. Undefined if another is under way. */
function tryLockUndo(folder: string, warn: (message: string) => void): Release | undefined {
  const stats = peek(`${folder}/.`);
  return stats ? tryLock({ folder: stats, name: "undo" }, warn) : () => {};
}

export function isUndoing(folder: string, warn: (message: string) => void): boolean {
  if (!readPending(folder)) return false;
  const release = tryLockUndo(folder, warn);
  release?.();
  return !release;
}

/** Takes that lock, or throws. */
export function lockUndo(folder: string, warn: (message: string) => void): Release {
  const release = tryLockUndo(folder, warn);
  if (release) return release;
  const { pid, entry } = readPending(folder) ?? {};
  throw new JournalError(
    "interrupted",
    `${pid ? `Process ${pid}` : "A process"} is in the middle of another ${entry?.tool ?? "undo"}. Try again when it is done.`,
  );
}

/** Call it with the lock held. */
export function refuseIfInterrupted(folder: string): void {
  const pending = readPending(folder);
  if (!pending) return;
  throw new JournalError(
    "interrupted",
    `An earlier ${pending.entry.tool} was interrupted. Finish it with \`yantra undo --continue\`, or roll it back with \`yantra undo --abort\`.`,
  );
}
