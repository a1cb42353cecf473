import { readdirSync } from "node:fs";
import { createPacer } from "@yantra/core";
import { peek } from "./peek.js";

/** What removing a file or a folder would free, in blocks of the disk. A file that has another name frees nothing. */
export async function bytesOnDisk(top: string): Promise<number> {
  const [pacer, paths] = [createPacer(), [top]];
  let bytes = 0;
  for (const path of paths) {
    if (pacer.isDue()) await pacer.pause();
    const stats = peek(path);
    if (stats && (stats.isDirectory() || stats.nlink === 1)) bytes += stats.blocks * 512;
    try {
      if (stats?.isDirectory()) for (const name of readdirSync(path)) paths.push(`${path}/${name}`);
    } catch {
      // It has just gone, or may not be listed.
    }
  }
  return bytes;
}
