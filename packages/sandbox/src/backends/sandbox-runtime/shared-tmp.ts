// macOS cannot give a session a /tmp of its own, so commands share the machine's.

import { randomBytes } from "node:crypto";
import { type Dirent, symlinkSync } from "node:fs";
import { join } from "node:path";
import { realOf } from "@yantra/workspace";
import { entriesIn } from "../../entries-in.js";

export const sharedTmp = (): string => realOf("/tmp") ?? "/tmp";

/**
 * Makes a symlink with a short path. A socket's path is limited to 103 bytes, and a session's folder
 * under /var/folders leaves too few of them for Python's multiprocessing.
 */
export function makeShortLink(target: string): string {
  const link = join(sharedTmp(), `yantra-${randomBytes(4).toString("hex")}`);
  symlinkSync(target, link);
  return link;
}

/**
 * The sockets in a folder, and its subfolders that hold one, as those of ssh-agent and tmux do. A
 * command that could move one into its own temporary folder could connect to it there.
 */
export function socketHolders(folder: string): string[] {
  const holdsSocket = (entry: Dirent): boolean =>
    entry.isDirectory() && entriesIn(join(folder, entry.name)).some((it) => it.isSocket());
  return entriesIn(folder)
    .filter((entry) => entry.isSocket() || holdsSocket(entry))
    .map(({ name }) => join(folder, name));
}
