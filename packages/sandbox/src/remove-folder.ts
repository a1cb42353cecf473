import { chmodSync, readdirSync, rmSync } from "node:fs";

/** Also where a command has left folders that may not be written, as Go does in its cache. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    openUp(folder);
    rmSync(folder, { recursive: true, force: true });
  }
}

function openUp(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) openUp(`${folder}/${entry.name}`);
  }
}
