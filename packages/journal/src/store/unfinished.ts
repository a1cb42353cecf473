import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "./files.js";

export const runningFolderIn = (folder: string): string => join(folder, "running");
export const pendingFileIn = (folder: string): string => join(folder, "pending.json");

/** Whether any call or undo is under way, or was when its process was killed. It is cheap enough for each start. */
export function hasUnfinished(folder: string): boolean {
  return namesIn(runningFolderIn(folder)).length > 0 || existsSync(pendingFileIn(folder));
}
