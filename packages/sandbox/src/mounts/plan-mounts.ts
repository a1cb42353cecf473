import { basename, dirname } from "node:path";
import { isWithin, peek, realOf } from "@yantra/workspace";
import { ownPath } from "@yantra/workspace/internal";
import { isSettingsName } from "../guard/roles.js";
import type { Mount, Profile, Restriction } from "../sandbox.js";
import { systemMounts } from "./system.js";
import { toolchainPaths } from "./toolchains.js";

/** What may differ from one command to the next. */
export interface CurrentFiles {
  readonly restrictions: readonly Restriction[];
  /** Yantra's own settings in the workspace, and those that are protected like them. */
  readonly configs: readonly string[];
  /** For its repository, the user's hooks and its terminal. */
  readonly commandMounts: readonly Mount[];
}

const OTHERS_SETTINGS = "settings from which a program outside takes what to run";
const STRICTNESS: readonly Mount["access"][] = ["empty", "write", "read", "none"];

/** Returns the function that says what a command may see, with each mount after those that it lies in. */
export function createMountPlanner(
  profile: Profile,
  home: string,
): (current: CurrentFiles) => Mount[] {
  const { workspaceDir } = profile;
  // Links are resolved now, before any command can have made one.
  const granted = (paths: readonly string[], access: "read" | "write"): Mount[] =>
    paths.flatMap((path) => {
      const real = realOf(path) ?? path;
      const isAlias = real !== path && !isWithin(workspaceDir, path) && !peek(real)?.isDirectory();
      return [{ path: real, access }, ...(isAlias ? [{ path, access, source: real }] : [])];
    });

  const given: Mount[] = [
    ...systemMounts(),
    ...toolchainPaths(profile.env, home, ownPath(workspaceDir)).map(
      (path): Mount => ({ path, access: "read", source: realOf(path) }),
    ),
    ...granted(profile.readable, "read").filter(({ path }) => !isWithin(workspaceDir, path)),
    ...granted(profile.writable, "write"),
    { path: workspaceDir, access: "write" },
  ];
  // A job's workspace lies in the state folder. Where a grant shows that folder, only the workspace is left in it.
  const emptied = profile.hidden
    .map((path) => realOf(path) ?? path)
    .filter((path) => path !== workspaceDir && isWithin(path, workspaceDir))
    .filter((path) => given.some((it) => isWithin(it.path, path)));
  const fixed: Mount[] = [
    ...given.filter(({ path }) => !emptied.includes(path)),
    ...emptied.map((path): Mount => ({ path, access: "empty" })),
  ];

  /** A rule that names a path would lose its file if a folder above it were renamed. A mount cannot be. */
  function withAnchors(mount: Mount): Mount[] {
    const anchors: Mount[] = [];
    for (
      let path = dirname(mount.path);
      path !== workspaceDir && isWithin(workspaceDir, path);
      path = dirname(path)
    ) {
      anchors.push({ path, access: "write" });
    }
    return [mount, ...anchors];
  }

  function enforce({ path, access, isByName }: Restriction): Mount[] {
    const why = access === "none" ? "policy.paths.deny or ask" : "policy.paths.read_only";
    const mount = { path: realOf(path) ?? path, access, why, isWatched: true };
    if (mount.path === path) return isByName ? [mount] : withAnchors(mount);
    // What a symlink leads to outside the workspace is the system's, or is not there at all.
    return mount.path !== workspaceDir && isWithin(workspaceDir, mount.path)
      ? withAnchors(mount)
      : [];
  }

  return ({ restrictions, configs, commandMounts }) => {
    const grants = [...fixed, ...commandMounts];
    // Only what would otherwise be within reach needs a cover.
    function cover(paths: readonly string[], access: "read" | "none"): Mount[] {
      const looser = grants.filter(
        (it) => it.access === "write" || (it.access === "read" && access === "none"),
      );
      return paths
        .flatMap((path) => (peek(path) && realOf(path)) || [])
        .filter(
          (path) => !isWithin(path, workspaceDir) && looser.some((it) => isWithin(it.path, path)),
        )
        .map((path) => ({ path, access, why: "Yantra's own settings and state" }));
    }
    const own = [...cover(profile.readOnly, "read"), ...cover(profile.hidden, "none")];
    return inOrder(
      [
        ...grants,
        ...restrictions.flatMap(enforce),
        ...cover(configs, "read").map((it) =>
          isSettingsName(basename(it.path), []) ? it : { ...it, why: OTHERS_SETTINGS },
        ),
        ...own.flatMap(withAnchors),
      ],
      workspaceDir,
    );
  };
}

/** One mount for each path, the strictest. In the workspace, none loosens the one that it lies in. */
function inOrder(mounts: readonly Mount[], workspaceDir: string): Mount[] {
  const byPath = new Map<string, Mount>();
  const rank = ({ access }: Mount): number => STRICTNESS.indexOf(access);
  for (const mount of mounts) {
    const other = byPath.get(mount.path);
    if (!other || rank(mount) > rank(other)) byPath.set(mount.path, mount);
  }
  const ordered: Mount[] = [];
  const open: Mount[] = [];
  for (const [, mount] of [...byPath].sort(([a], [b]) => (`${a}/` < `${b}/` ? -1 : 1))) {
    while (open.length > 0 && !isWithin(open.at(-1)?.path ?? "/", mount.path)) open.pop();
    const outer = open.at(-1);
    const isOverruled = outer && isWithin(workspaceDir, outer.path) && rank(outer) > rank(mount);
    if (outer?.access === "none" || isOverruled) continue;
    open.push(mount);
    ordered.push(mount);
  }
  return ordered;
}

/** The mount that decides what a command sees at this path. Each must come after those that it lies in. */
export function mountAt(mounts: readonly Mount[], path: string): Mount | undefined {
  return mounts.findLast((it) => isWithin(it.path, path));
}

/** Tells the file that a mount is on from one that takes its place, and may be given the same inode. */
export function identityAt({
  path,
  source = path,
}: Pick<Mount, "path" | "source">): string | undefined {
  const stats = peek(source);
  return (
    stats &&
    `${stats.dev} ${stats.ino} ${stats.birthtimeMs || (stats.isDirectory() ? 0 : stats.ctimeMs)}`
  );
}
