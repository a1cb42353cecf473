import { chmodSync, readdirSync, rmSync } from "node:fs";
import { peek } from "./peek.js";

/** Removes whatever is at a path. Also where a command has left folders that may not be written, as Go does in its cache. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    if (peek(path)?.isDirectory()) openUp(path);
    rmSync(path, { recursive: true, force: true });
  }
}

function openUp(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) openUp(`${folder}/${entry.name}`);
  }
}
