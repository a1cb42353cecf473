// How the store stands, for `doctor`.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { bytesOnDisk } from "@yantra/workspace";
import type { Journal } from "../journal.js";
import { textIn } from "./files.js";
import { checkFormat } from "./format.js";
import { readPending } from "./pending.js";
import { budgetOf, freeBytesAt } from "./room.js";

const troubleIn = (folder: string): string => join(folder, "trouble");

/** Records why the latest command could not be covered in full, or that it could. */
export function noteTrouble(folder: string, trouble: string | undefined): void {
  if (readTrouble(folder) === trouble) return;
  if (trouble === undefined) fs.rmSync(troubleIn(folder), { force: true });
  else fs.writeFileSync(troubleIn(folder), trouble, { mode: 0o600 });
}

const readTrouble = (folder: string): string | undefined => textIn(troubleIn(folder));

export async function usageOf(folder: string, maxBytes: number): ReturnType<Journal["usage"]> {
  checkFormat(folder);
  let existing = folder;
  while (!fs.existsSync(existing)) existing = dirname(existing);
  const [bytes, freeBytes] = [await bytesOnDisk(`${folder}/.`), freeBytesAt(existing)];
  return {
    bytes,
    maxBytes,
    budgetBytes: budgetOf(bytes, freeBytes, maxBytes),
    freeBytes,
    isInterrupted: readPending(folder) !== undefined,
    trouble: readTrouble(folder) || undefined,
  };
}
