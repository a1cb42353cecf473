import { lstatSync, readlinkSync, realpathSync, type Stats } from "node:fs";

/** `lstat`, or undefined for a path that is missing or cannot be examined. */
export function peek(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The path with its symlinks resolved, or undefined if it leads nowhere. */
export function realOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** What a symlink holds, or undefined if it is none. */
export function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
