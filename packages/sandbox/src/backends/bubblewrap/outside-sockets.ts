// A private network does not hide a Unix socket that lies in a mounted folder. So each one that a process
// outside the session listens on gets a cover, as a denied file does.
import { basename, join } from "node:path";
import { pathBelow } from "@yantra/core";
import { readProc } from "@yantra/process";
import {
  createCollector,
  isStaleSocket,
  isWithin,
  openIndex,
  pathOf,
  peek,
  realOf,
} from "@yantra/workspace";
import { mountAt } from "../../mounts/plan-mounts.js";
import type { Mount, Profile } from "../../sandbox.js";

export interface OutsideSockets {
  /** A cover for each that these mounts would show. */
  find(mounts: readonly Mount[], quietSince?: number): Promise<Mount[]>;
  close(): void;
}

const WHY = "a socket that a program outside listens on; sandbox.allow_unix_sockets permits that";

const specialFiles = createCollector<string, null>((_, entries = []) => ({
  found: entries.filter(({ type }) => type === "other").map(pathOf),
  enter: entries.filter(({ type }) => type === "folder").map((it) => [it, null]),
}));

/** The names that a network's sockets were given when they were bound. A name may be relative, or outdated. */
function boundNames(pid: number | "self"): string[] {
  const rows = readProc(`${pid}/net/unix`).matchAll(/^\w+:(?: +\w+){6} ([^@\n].*)$/gm);
  return [...new Set(Array.from(rows, ([, name = ""]) => name))];
}

const isFullPath = (name: string): boolean => name.startsWith("/") && !name.startsWith("/proc/");

const mayName = (name: string, path: string): boolean =>
  basename(name) === basename(path) && (!isFullPath(name) || realOf(name) === path);

/**
 * The kernel's table gives the sockets of the user's own network, wherever they lie. The indexes give the rest, such as
 * a container's, in the folders that are the user's. `networkOf` is a process in the session's network.
 */
export function findOutsideSockets(
  { workspaceDir, readable, writable }: Profile,
  networkOf: number,
): OutsideSockets {
  const granted = [...readable, ...writable]
    .flatMap((path) => realOf(path) ?? [])
    .filter((path) => !isWithin(workspaceDir, path) && peek(path)?.isDirectory());
  const indexes = [workspaceDir, ...granted].map((path) => openIndex(path));
  let listed = { key: "", paths: [] as string[] };

  async function isOutsiders(path: string, outside: readonly string[]): Promise<boolean> {
    const isNamed = (names: readonly string[]): boolean =>
      names.some((name) => mayName(name, path));
    if (!isNamed(outside) && isNamed(boundNames(networkOf))) return false;
    const ino = peek(path)?.ino;
    if (await isStaleSocket(path)) return false;
    // A command may have bound it again since the table was read.
    if (!isNamed(outside) && isNamed(boundNames(networkOf))) return false;
    return peek(path)?.ino === ino && !(await isStaleSocket(path));
  }

  return {
    async find(mounts, quietSince): Promise<Mount[]> {
      const outside = boundNames("self");
      const key = outside.join("\n");
      if (key !== listed.key)
        listed = { key, paths: outside.filter(isFullPath).flatMap((name) => realOf(name) ?? []) };
      const candidates = new Set(listed.paths);
      for (const index of indexes)
        for (const path of await specialFiles(index, await index.refresh(quietSince), null))
          candidates.add(path);

      const covers: Mount[] = [];
      for (const source of candidates) {
        const paths = shownAt(source, mounts);
        if (paths.length === 0 || !peek(source)?.isSocket()) continue;
        if (!listed.paths.includes(source) && !(await isOutsiders(source, outside))) continue;
        for (const path of paths)
          covers.push({
            path,
            access: "none",
            why: WHY,
            isWatched: true,
            ...(path !== source && { source }),
          });
      }
      return covers;
    },
    close(): void {
      for (const index of indexes) index.close();
    },
  };
}

/** Where a command would find this file. */
function shownAt(real: string, mounts: readonly Mount[]): string[] {
  return mounts.flatMap((mount) => {
    const rest = pathBelow(mount.source ?? mount.path, real);
    if (rest === undefined || (mount.access !== "read" && mount.access !== "write")) return [];
    const path = join(mount.path, rest);
    return mountAt(mounts, path) === mount ? path : [];
  });
}
