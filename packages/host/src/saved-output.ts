import { hash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SavedOutput, Session } from "@yantra/core";
import type { OutputWriter } from "@yantra/process/internal";
import { onExit } from "signal-exit";
import { SAVED_OUTPUT_PREFIX } from "./files/at-path.js";

/** Whose output it is, and where that is kept. */
export interface OutputOwner {
  readonly session: Session;
  readonly stateDir: string | undefined;
}

const MAX_CALL_BYTES = 64 * 1024 * 1024;
const MAX_FOLDER_BYTES = 1024 * 1024 * 1024;
const MAX_AGE_MS = 7 * 24 * 3600 * 1000;
const SWEEP_EVERY_MS = 10_000;

/** What one call may still save, over all of its streams. */
export function outputBudget(): { bytes: number } {
  return { bytes: MAX_CALL_BYTES };
}

/** Never throws: a call's result matters more than the copy of its output. */
export function writeOutput(owner: OutputOwner, budget = outputBudget()): OutputWriter {
  const name = SAVED_OUTPUT_PREFIX + randomBytes(6).toString("hex");
  let fd: number | undefined;
  let complete = true;
  try {
    const folder = outputFolder(owner);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    sweep(folder);
    fd = fs.openSync(outputFile(owner, name), "wx", 0o600);
  } catch {
    return { add: () => {}, finish: () => undefined };
  }

  function put(data: Uint8Array | string): void {
    try {
      if (fd !== undefined) fs.writeFileSync(fd, data);
    } catch {
      complete = false;
    }
  }
  return {
    add(chunk: Uint8Array): void {
      if (!complete) return;
      const kept = readable(chunk.subarray(0, budget.bytes));
      const fits = chunk.length <= budget.bytes;
      budget.bytes = Math.max(budget.bytes - kept.length, 0);
      put(kept);
      if (fits) return;
      put("\n... [the rest was dropped: 64 MB is saved from one call]\n");
      complete = false;
    },
    finish(): SavedOutput {
      if (fd !== undefined) fs.closeSync(fd);
      fd = undefined;
      return { name, complete };
    },
  };
}

/** With a line break for a NUL, and `?` for the other controls that would make it pass for binary. */
function readable(chunk: Uint8Array): Uint8Array {
  const copy = Buffer.from(chunk);
  for (let at = 0; at < copy.length; at++) {
    const byte = copy[at] ?? 0;
    if (byte < 7 || (byte > 13 && byte < 32 && byte !== 27)) copy[at] = byte === 0 ? 10 : 63;
  }
  return copy;
}

/** The file behind a name. It exists only if this session saved it. */
export function outputFile(owner: OutputOwner, name: string): string {
  return join(outputFolder(owner), hash("sha256", `${name}\0${owner.session.id}`).slice(0, 32));
}

function outputFolder({ session, stateDir }: OutputOwner): string {
  if (stateDir !== undefined) return join(stateDir, "output");
  return session.state("output", temporaryFolder, ({ remove }) => remove()).path;
}

function temporaryFolder(): { path: string; remove(): void } {
  const path = fs.mkdtempSync(join(tmpdir(), "yantra-output-"));
  const remove = (): void => {
    forget();
    fs.rmSync(path, { recursive: true, force: true });
  };
  const forget = onExit(remove);
  return { path, remove };
}

let lastSweep = { folder: "", time: 0 };

/** Removes what is old and then, oldest first, what does not fit. */
function sweep(folder: string): void {
  const now = Date.now();
  if (lastSweep.folder === folder && now - lastSweep.time < SWEEP_EVERY_MS) return;
  lastSweep = { folder, time: now };
  const files = fs.readdirSync(folder).flatMap((name) => {
    const stats = fs.lstatSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { name, stats } : [];
  });
  let total = 0;
  for (const { name, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    total += stats.size;
    if (total > MAX_FOLDER_BYTES || now - stats.mtimeMs > MAX_AGE_MS) {
      fs.rmSync(join(folder, name), { force: true });
    }
  }
}
