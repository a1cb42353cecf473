import { lstatSync, readlinkSync, type Stats } from "node:fs";
import { ownPath, viewAt } from "./views.js";

/** `lstat`, or undefined for a path that is missing or cannot be examined. */
export function peek(path: string): Stats | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    // An overlay gives a folder a new birth time at the first write below it, and it would pass for another.
    if (stats?.isDirectory() && viewAt(path)?.overlay)
      stats.birthtimeMs = peek(ownPath(path))?.birthtimeMs ?? stats.birthtimeMs;
    return stats;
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
