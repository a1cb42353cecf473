import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { peek } from "./peek.js";

/** Removes whatever is at a path. Also where a command has left folders that may not be written, as Go does in its cache. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    try {
      if (peek(path)?.isDirectory()) openUp(path);
      rmSync(path, { recursive: true, force: true });
    } catch (error) {
      const isBeyondNode = /^E(NAMETOOLONG|NOENT)$/.test(Object(error).code);
      if (!isBeyondNode || !peek(path)?.isDirectory()) throw error;
      // Node goes by whole paths, in UTF-8. These two also get through a deeper tree, and other names.
      const options = { env: { PATH: "/usr/bin:/bin" }, stdio: "ignore" } as const;
      execFileSync("sh", ["-c", 'chmod -R u+rwX "$0"; rm -rf "$0"', resolve(path)], options);
    }
  }
}

function openUp(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) openUp(`${folder}/${entry.name}`);
  }
}
