// A private network does not hide a Unix socket that lies in a mounted folder. So each one that a process
// outside the session listens on gets a cover, as a denied file does.
import type { Stats } from "node:fs";
import { basename, join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import { readProc } from "@yantra/process/internal";
import { isWithin, peek, realOf } from "@yantra/workspace";
import { createCollector, isStaleSocket, openIndex, pathOf } from "@yantra/workspace/internal";
import { identityAt, mountAt } from "../../mounts/plan-mounts.js";
import type { Mount, Profile } from "../../sandbox.js";
import type { SessionParts } from "../backend.js";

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
 * a container's, in the folders that are the user's.
 */
export function findOutsideSockets(
  { workspaceDir, readable, writable }: Profile,
  keeper: SessionParts["keeper"],
): OutsideSockets {
  const granted = [...readable, ...writable]
    .flatMap((path) => realOf(path) ?? [])
    .filter((path) => !isWithin(workspaceDir, path) && peek(path)?.isDirectory());
  const indexes = [workspaceDir, ...granted].map((path) => openIndex(path));
  let listed = { key: "", paths: [] as string[] };

  async function isOwn(
    path: string,
    { ino, dev }: Stats,
    outside: readonly string[],
  ): Promise<boolean> {
    const isNamed = (names: readonly string[]): boolean =>
      names.some((name) => mayName(name, path));
    const files = await keeper.socketFiles();
    if (!files) return !isNamed(outside) && isNamed(boundNames(keeper.pid));
    const alike = files.filter(([number]) => number === ino % 2 ** 32);
    // On btrfs and overlays, `stat` gives another device than the kernel's list does.
    return (
      alike.some(([, device]) => device === dev) ||
      (alike.length > 0 && isNamed(boundNames(keeper.pid)))
    );
  }

  async function isOutsiders(path: string, outside: readonly string[]): Promise<boolean> {
    const [stats, identity] = [peek(path), identityAt({ path })];
    if (!stats || (await isOwn(path, stats, outside))) return false;
    // One that is still bound now was bound when the list was made, unless it is a new file.
    return !(await isStaleSocket(path)) && identityAt({ path }) === identity;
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
