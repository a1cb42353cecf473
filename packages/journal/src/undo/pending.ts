import * as fs from "node:fs";
import { join } from "node:path";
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

/** With `isFirst`, it is also the lock: only one process can make it. */
export function writePending(folder: string, pending: Pending, isFirst: boolean): void {
  const draft = `${fileIn(folder)}.${process.pid}`;
  fs.writeFileSync(draft, JSON.stringify(pending), { mode: 0o600 });
  try {
    (isFirst ? fs.linkSync : fs.renameSync)(draft, fileIn(folder));
  } catch (error) {
    refuseIfPending(folder);
    throw error;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function clearPending(folder: string): void {
  fs.rmSync(fileIn(folder), { force: true });
}

export function isUnderWay({ pid }: Pending): boolean {
  try {
    return pid !== undefined && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function refuseIfPending(folder: string): void {
  const pending = readPending(folder);
  if (!pending) return;
  throw new JournalError(
    "interrupted",
    isUnderWay(pending)
      ? `Process ${pending.pid} is in the middle of another ${pending.entry.tool}. Try again when it is done.`
      : `An earlier ${pending.entry.tool} was interrupted. Finish it with \`yantra undo --continue\`, or roll it back with \`yantra undo --abort\`.`,
  );
}
