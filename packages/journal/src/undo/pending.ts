import * as fs from "node:fs";
import { join } from "node:path";
import { peek, type Release, saveStateFile, tryLock } from "@yantra/workspace";
import { JournalError } from "../journal-error.js";
import type { StoredEntry } from "../store/format.js";

/** Written before an undo changes anything, and removed once its entry is in the log. */
export interface Pending {
  /** Of the process at work. Absent once that has given up. */
  readonly pid?: number;
  readonly entry: StoredEntry;
}

const fileIn = (folder: string): string => join(folder, "pending.json");

export function readPending(folder: string): Pending | undefined {
  return fs.existsSync(fileIn(folder))
    ? JSON.parse(fs.readFileSync(fileIn(folder), "utf8"))
    : undefined;
}

export function writePending(folder: string, pending: Pending): Promise<void> {
  return saveStateFile(fileIn(folder), JSON.stringify(pending));
}

export function clearPending(folder: string): void {
  fs.rmSync(fileIn(folder), { force: true });
}

/** Only one undo, redo or recovery runs at a time. Throws if another is under way. */
export function lockUndo(folder: string, warn: (message: string) => void): Release {
  const stats = peek(`${folder}/.`);
  const release = stats ? tryLock({ folder: stats, name: "undo" }, warn) : () => {};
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
