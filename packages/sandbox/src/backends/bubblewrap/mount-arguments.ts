import { readlinkSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ToolError } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { isWithin, peek } from "@yantra/workspace";
import { mountedPath } from "@yantra/workspace/internal";
import { builtFolder } from "../../built-folder.js";
import { identityAt } from "../../mounts/plan-mounts.js";
import { SYSTEM_FOLDERS } from "../../mounts/system.js";
import type { Mount } from "../../sandbox.js";
import type { SessionParts } from "../backend.js";

export const RUN_FOLDER = "/run/yantra";
export const BUILT_INSIDE = "/run/yantra-code/dist";

/** In the session's `run` folder: what is mounted over a path that must not be opened. */
export const shutName = (isFolder: boolean): string => (isFolder ? "shut-folder" : "shut-file");

/** bubblewrap takes 9,000 arguments. */
const MAX_MOUNTS = 2000;

/**
 * Changes whenever a running sandbox no longer shows what `mounts` say. A mount is on a file, not on
 * a name, so one that an editor has replaced has lost its cover.
 */
export function fingerprint(mounts: readonly Mount[], isFixed: (mount: Mount) => boolean): string {
  let print = "";
  for (const mount of mounts)
    print += `${mount.access} ${isFixed(mount) || identityAt(mount)} ${mount.path}\0`;
  return print;
}

export function privateMounts({ folder, home }: SessionParts): Mount[] {
  return [
    { path: "/tmp", access: "write", source: join(folder, "tmp") },
    { path: home.path, access: "write", source: home.source },
  ];
}

export function mountArguments(
  mounts: readonly Mount[],
  session: SessionParts,
  workspaceDir: string,
): string[] {
  const { folder } = session;
  if (mounts.length > MAX_MOUNTS) {
    throw new ToolError(
      "failed",
      `The sandbox can cover ${MAX_MOUNTS} paths, and would have to cover ${mounts.length}. Ask the user to name folders, not their files, in [policy.paths].`,
    );
  }
  const privates = privateMounts(session);
  const all = [...privates, ...coverBeside(workspaceDir, privates, mounts), ...mounts].sort(
    (a, b) => depthOf(a) - depthOf(b),
  );
  const [first, last]: [string[], string[]] = [[], []];
  for (const [at, mount] of all.entries()) {
    const { path, access, source = path } = mount;
    const stats = peek(source);
    if (!stats) continue;
    const outer = all.slice(0, at).findLast((it) => pathBelow(it.path, path));
    if (outer && privates.includes(outer)) clearLinks(outer, path);

    if (stats.isSymbolicLink()) {
      if (SYSTEM_FOLDERS.includes(path)) first.push("--symlink", readlinkSync(path), path);
    } else if (access === "write" || access === "read") {
      first.push(access === "write" ? "--bind" : "--ro-bind", mountedPath(source), path);
    } else if (access === "empty") {
      first.push("--tmpfs", path);
      last.push("--remount-ro", path);
    } else first.push("--ro-bind", join(folder, "run", shutName(stats.isDirectory())), path);
  }
  return [
    ...["--tmpfs", "/var/tmp", "--symlink", "../run", "/var/run", "--dev", "/dev"],
    ...first,
    ...["--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys"],
    ...["--ro-bind", join(folder, "run"), RUN_FOLDER],
    ...["--ro-bind", builtFolder(), BUILT_INSIDE],
    ...["--ro-bind", join(folder, "package.json"), join(BUILT_INSIDE, "../package.json")],
    ...last,
    ...["--remount-ro", "/", "--chdir", workspaceDir],
  ];
}

/** A write to `../x` must fail, and not land in a private folder as if it had worked. */
function coverBeside(
  workspaceDir: string,
  privates: readonly Mount[],
  mounts: readonly Mount[],
): Mount[] {
  const parent = dirname(workspaceDir);
  const outer = [...privates, ...mounts].findLast(({ path }) => isWithin(path, parent));
  return outer && privates.includes(outer) && outer.path !== parent
    ? [{ path: parent, access: "empty" }]
    : [];
}

const depthOf = ({ path }: Mount): number => path.split("/").length;

/** bubblewrap makes its mount points in the private folders, and would follow a link left there. */
function clearLinks({ path: outer, source = outer }: Mount, path: string): void {
  let here = source;
  for (const name of pathBelow(outer, path)?.split("/") ?? []) {
    here = join(here, name);
    if (peek(here)?.isSymbolicLink()) rmSync(here);
  }
}
