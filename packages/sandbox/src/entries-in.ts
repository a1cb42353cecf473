import { type Dirent, readdirSync } from "node:fs";

/** For the machine's own folders, so it follows symlinks. Empty for one that has gone, or is another user's. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
