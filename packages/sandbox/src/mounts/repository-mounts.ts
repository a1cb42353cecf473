import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findRepository, isWithin, peek, realOf } from "@yantra/workspace";
import { pointedAt, projectRepository } from "@yantra/workspace/internal";
import type { Git } from "../git.js";
import type { Mount, Profile } from "../sandbox.js";

/** The repository that the workspace belongs to. */
export interface Repository {
  /** The top of its working tree: the workspace, or a folder above it. */
  readonly top: string;
  /** Where its objects, config and hooks are. For a linked worktree, that is elsewhere. */
  readonly store: string;
}

/** A `.git` may lead anywhere. Where that folder does not confirm it, the user must have made it writable. */
export function repositoryOf(
  { workspaceDir, writable }: Profile,
  home: string,
): Repository | undefined {
  const confirmed = projectRepository(workspaceDir, home);
  const { top, gitDir } =
    confirmed || writable.length === 0
      ? { top: "", gitDir: "" }
      : (findRepository(workspaceDir) ?? {});
  const isGranted =
    top === workspaceDir && gitDir && writable.some((it) => isWithin(realOf(it) ?? it, gitDir));
  return isGranted ? { top, store: gitDir } : confirmed;
}

const OUTSIDE =
  "the repository's files outside the workspace; if git could not update them, do not commit them";

/**
 * What git needs. To git, a tracked file that it cannot see has been deleted, and `commit -a` would
 * record that. So those outside the workspace can be read, as their history can anyway.
 */
export async function repositoryMounts(
  { top, store }: Repository,
  workspaceDir: string,
  isBackground: boolean,
  git: Git,
): Promise<Mount[]> {
  const why = "git's own set-up";
  const mounts: Mount[] = [
    isBackground
      ? {
          path: store,
          access: "read",
          why: "a background command cannot change the repository, unless it starts git or a shell with tty",
        }
      : { path: store, access: "write" },
    { path: join(store, "hooks"), access: "read", why },
    ...(store === join(top, ".git")
      ? []
      : [{ path: join(top, ".git"), access: "read", why } as const]),
  ];
  mounts.push(...otherWorktrees(store, top, workspaceDir));
  if (top === workspaceDir) return mounts;

  const inside = workspaceDir.slice(top.length + 1);
  const listed = await git(
    top,
    "ls-files",
    "-z",
    "--others",
    "--directory",
    "--",
    `:(exclude,literal)${inside}`,
  );
  if (listed === undefined) return [];
  const untracked = listed
    .split("\0")
    .filter(Boolean)
    .map((name) => resolve(top, name));
  return [
    ...mounts,
    { path: top, access: "read", why: OUTSIDE },
    ...untracked
      .filter((path) => !isWithin(workspaceDir, path) && !peek(path)?.isSymbolicLink())
      .filter(
        (path) => !(basename(path) === "node_modules" && isWithin(dirname(path), workspaceDir)),
      )
      .map((path): Mount => ({ path, access: isWithin(path, workspaceDir) ? "empty" : "none" })),
  ];
}

/** From inside, these look deleted, and `git worktree prune` would throw away their index and HEAD. */
function otherWorktrees(store: string, top: string, workspaceDir: string): Mount[] {
  const folder = join(store, "worktrees");
  return (peek(folder)?.isDirectory() ? readdirSync(folder) : []).flatMap((name): Mount | [] => {
    const link = pointedAt(join(folder, name, "gitdir"));
    const isInView = !link || link === join(top, ".git") || isWithin(workspaceDir, link);
    return isInView ? [] : { path: join(folder, name), access: "read", why: "another worktree" };
  });
}
