import type { GlobQuery } from "@yantra/core";
import { createTrackedFiles, isIgnored, type TrackedFiles } from "@yantra/workspace/internal";
import type { Folder } from "./folder.js";

/** These are so large that a look among ignored files would spend all of its time in them. */
export const PACKAGE_FOLDERS: readonly string[] = ["node_modules", ".venv", "venv", "target"];

export const trackedBelow: (folder: string) => TrackedFiles = createTrackedFiles();

/** Whether a search passes over an entry of a folder. */
export type IsLeftOut = (folder: Folder, name: string, isFolder: boolean) => boolean;

/** Leaves out `.git`, and what git ignores and does not track. */
export function createLeftOutCheck(includeIgnored: GlobQuery["includeIgnored"]): IsLeftOut {
  const tracked = new WeakMap<Folder, TrackedFiles>();
  return (folder, name, isFolder) => {
    if (name === ".git") return true;
    if (includeIgnored) return includeIgnored === "project" && PACKAGE_FOLDERS.includes(name);
    if (!isIgnored(folder.rules, name, isFolder)) return false;
    const files = tracked.get(folder) ?? trackedBelow(folder.target.real);
    tracked.set(folder, files);
    return !files.has(name);
  };
}
