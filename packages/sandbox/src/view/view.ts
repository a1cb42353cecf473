import { dirname, resolve } from "node:path";
import type { Git } from "../git.js";
import { isWithin, peek, realOf } from "../machine.js";
import type { Mount, SandboxOptions } from "../sandbox.js";
import { findRepository, type Repository, repositoryMounts } from "./repository.js";
import { type Access, createSurveyor, type Survey } from "./survey.js";
import { systemMounts } from "./system.js";
import { toolchainPaths } from "./toolchains.js";

/** The files as they stand at one moment. */
export interface Scene {
  readonly repository: Repository | undefined;
  /** The trees that a command can write and that git will read: the workspace, and perhaps a store. */
  readonly guarded: ReadonlyMap<string, Survey>;
}

export interface View {
  /** Pass the scene from before a command, so that it cannot choose what is looked at after it. */
  look(before?: Scene): Promise<Scene>;
  /** What a command that starts now may see, with each mount after those that it lies in. */
  mounts(scene: Scene, isBackground: boolean): Promise<Mount[]>;
}

const STRICTNESS: readonly Mount["access"][] = ["empty", "write", "read", "none"];

export function createView(options: SandboxOptions, home: string, git: Git): View {
  const { workspaceDir, confinements } = options;
  const rules = confinements.flatMap(({ access }) => access ?? []);
  const accessTo = (relative: string): Access => {
    const answers = rules.map((access) => access(relative));
    return answers.includes("none") ? "none" : answers.includes("read") ? "read" : "write";
  };
  const absolute = (path: string): string =>
    resolve(
      workspaceDir,
      path.replace(/^~(?=\/|$)/, () => home),
    );
  const asked = (key: "readable" | "readOnly" | "hidden"): string[] =>
    confinements.flatMap((confinement) => confinement[key] ?? []).map(absolute);
  // Links are resolved now, before any command can have made one.
  const granted = (paths: readonly string[], access: Access): Mount[] =>
    paths.map(absolute).flatMap((path) => {
      const real = realOf(path) ?? path;
      const isAlias = real !== path && !isWithin(workspaceDir, path) && !peek(real)?.isDirectory();
      return [{ path: real, access }, ...(isAlias ? [{ path, access, source: real }] : [])];
    });

  const extraRoots = granted(asked("readable"), "read").filter(
    ({ path }) => !isWithin(workspaceDir, path),
  );
  const fixed: Mount[] = [
    ...systemMounts(),
    ...toolchainPaths(options.env, home, workspaceDir).map(
      (path): Mount => ({ path, access: "read", source: realOf(path) }),
    ),
    ...extraRoots,
    ...granted(options.readable, "read").filter(({ path }) => !isWithin(workspaceDir, path)),
    ...granted(options.writable, "write"),
    { path: workspaceDir, access: "write" },
  ];
  const surveyors = new Map<string, () => Promise<Survey>>();
  function survey(root: string, hasRules: boolean): Promise<Survey> {
    const surveyor =
      surveyors.get(root) ??
      createSurveyor(root, hasRules && rules.length > 0 ? accessTo : undefined);
    surveyors.set(root, surveyor);
    return surveyor();
  }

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

  function restrictions({ restricted }: Survey): Mount[] {
    return restricted.flatMap(({ path, relative, access }) => {
      const why = access === "none" ? "policy.paths.deny or ask" : "policy.paths.read_only";
      const mount = { path: realOf(path) ?? path, access, why };
      // What a link leads to outside the workspace is the system's, or is not there at all.
      if (
        mount.path !== path &&
        (mount.path === workspaceDir || !isWithin(workspaceDir, mount.path))
      )
        return [];
      const holdsAnywhere = accessTo(relative.replace(/^.*\/(?=.)/s, "\u0001/")) === access;
      return holdsAnywhere && mount.path === path ? mount : withAnchors(mount);
    });
  }

  return {
    async look(before?: Scene): Promise<Scene> {
      const repository = before ? before.repository : findRepository(workspaceDir, home);
      const guarded = new Map([[workspaceDir, await survey(workspaceDir, true)]]);
      if (repository && !isWithin(workspaceDir, repository.store)) {
        guarded.set(repository.store, await survey(repository.store, false));
      }
      return { repository, guarded };
    },

    async mounts({ repository, guarded }: Scene, isBackground: boolean): Promise<Mount[]> {
      const surveys = [...guarded.values()];
      for (const { path } of rules.length > 0 ? extraRoots : [])
        surveys.push(await survey(path, true));
      const grants = [
        ...fixed,
        ...(repository ? await repositoryMounts(repository, workspaceDir, isBackground, git) : []),
      ];
      // Only what would otherwise be within reach needs a cover.
      const guard = (paths: readonly string[], access: "read" | "none"): Mount[] => {
        const looser = grants.filter(
          (it) => it.access === "write" || (it.access === "read" && access === "none"),
        );
        return paths
          .flatMap((path) => (peek(path) && realOf(path)) || [])
          .filter(
            (path) => !isWithin(path, workspaceDir) && looser.some((it) => isWithin(it.path, path)),
          )
          .map((path) => ({ path, access, why: "Yantra's own settings and state" }));
      };
      return inOrder(
        [
          ...grants,
          ...surveys.flatMap(restrictions),
          ...guard(guarded.get(workspaceDir)?.configs ?? [], "read"),
          ...[...guard(asked("readOnly"), "read"), ...guard(asked("hidden"), "none")].flatMap(
            withAnchors,
          ),
        ],
        workspaceDir,
      );
    },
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
