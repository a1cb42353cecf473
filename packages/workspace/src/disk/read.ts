// Reading a file or a folder that a running command could swap for a symlink or a pipe.
import {
  accessSync,
  closeSync,
  constants,
  type Dirent,
  openSync,
  readdirSync,
  readSync,
} from "node:fs";
import type { FileEntry } from "@yantra/core";
import { heldDescriptor, mayBeDatabase } from "./open-databases.js";
import { type Pin, pin } from "./pin.js";

/**
 * The bytes of the regular file at `real`, a path with no symlink in it. Undefined for anything else,
 * for a file that cannot be read, and for one over `maxBytes`.
 */
export function readRegularFile(real: string, maxBytes: number): Buffer | undefined {
  let fd: number | undefined;
  try {
    const { stats, open, release } = pin(real);
    try {
      if (!stats.isFile() || stats.size > maxBytes) return undefined;
      fd = open(constants.O_RDONLY);
    } finally {
      release();
    }
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Opens files in the folder at `real`, which is pinned when the first is opened. */
export interface OpenFolder {
  /** For reading. It neither follows a symlink nor waits for a pipe. `path` leads to the file until `close`. */
  open(name: string): { readonly fd: number; readonly path: string; close(): void };
  close(): void;
}

export function openFolder(real: string): OpenFolder {
  let pinned: Pin | undefined;
  return {
    open(name) {
      pinned ??= pin(real);
      const path = `${pinned.handle}/${name}`;
      const open = (): number =>
        openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      const held = mayBeDatabase(name) ? heldDescriptor(path, open) : undefined;
      const fd = held ?? open();
      return { fd, path, close: () => void (held === undefined && closeSync(fd)) };
    },
    close: () => pinned?.release(),
  };
}

export interface FolderEntry {
  readonly name: string;
  readonly type: FileEntry["type"];
}

/** What the folder at `real` holds, in no order. Throws if it cannot be listed. */
export function readFolder(real: string): FolderEntry[] {
  const { handle, release } = pin(real);
  try {
    return readdirSync(handle, { withFileTypes: true }).map((it) => ({
      name: it.name,
      type: typeOf(it),
    }));
  } finally {
    release();
  }
}

/** Empty for anything but a folder that can be listed, with no symlink above it. */
export function tryReadFolder(real: string): FolderEntry[] {
  try {
    return readFolder(real);
  } catch {
    return [];
  }
}

export function typeOf(
  it: Pick<Dirent, "isDirectory" | "isSymbolicLink" | "isFile">,
): FileEntry["type"] {
  if (it.isDirectory()) return "folder";
  if (it.isSymbolicLink()) return "link";
  return it.isFile() ? "file" : "other";
}

/** Whether a folder is there but may not be entered, so that what it holds only seems to be gone. */
export function isShut(folder: string): boolean {
  try {
    accessSync(folder, constants.X_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}
