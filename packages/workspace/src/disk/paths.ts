import { homedir } from "node:os";
import { pathBelow } from "@yantra/core/internal";

/** Settings and a model's arguments pass through no shell that would expand a leading `~`. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}

/** Whether `path` is `folder` or lies below it. Both must be absolute and normalised. */
export function isWithin(folder: string, path: string): boolean {
  return pathBelow(folder, path) !== undefined;
}
