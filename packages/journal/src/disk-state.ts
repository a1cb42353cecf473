import * as fs from "node:fs";
import { dirname } from "node:path";
import type { State } from "./store/format.js";

/** The most that is kept of a file that a file tool changes. */
const MAX_FILE_BYTES: number = 64 * 1024 * 1024;

/** What is at a path but cannot be kept. */
export type Unkept = "oversized" | "unreadable" | "special" | "denied";

export function peek(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether a folder is there but cannot be entered, so that what it holds only seems to be gone. */
export function isShut(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.X_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}

/** What is at a path now. `keep` gets a file's bytes, and returns their hash. */
export function stateAt(
  path: string,
  keep: (bytes: Uint8Array) => string,
  maxBytes: number = MAX_FILE_BYTES,
  stats: fs.Stats | undefined = peek(path),
): State | Unkept | undefined {
  if (!stats) return isShut(dirname(path)) ? "unreadable" : undefined;
  const mode = stats.mode & 0o7777;
  if (stats.isDirectory()) return { kind: "folder", mode };
  if (!stats.isFile() && !stats.isSymbolicLink()) return "special";
  if (stats.size > maxBytes) return "oversized";
  let bytes: Buffer | undefined;
  try {
    if (stats.isSymbolicLink()) return { kind: "link", target: fs.readlinkSync(path) };
    bytes = readExactly(path, stats);
  } catch {
    // Reported below.
  }
  return bytes ? { kind: "file", mode, hash: keep(bytes) } : "unreadable";
}

const HAS_PROC: boolean = process.platform === "linux";

/** A running command may put a link or a pipe in the way, so the descriptor is checked. */
function readExactly(path: string, { size }: fs.Stats): Buffer | undefined {
  const fd = fs.openSync(path, fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    if (HAS_PROC && fs.readlinkSync(`/proc/self/fd/${fd}`) !== path) return undefined;
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, size, 0));
  } finally {
    fs.closeSync(fd);
  }
}
