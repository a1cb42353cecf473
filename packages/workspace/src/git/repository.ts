import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "../disk/paths.js";
import { peek, realOf } from "../disk/peek.js";

export interface Repository {
  /** The top of its working tree. */
  readonly top: string;
  /** The folder that holds its HEAD. Undefined where `.git` leads nowhere. */
  readonly gitDir: string | undefined;
  /**
   * The folder of its objects, config and hooks; for a linked worktree, the main repository's. Anybody
   * can write a `.git` file that names any folder, so this is undefined unless that folder confirms it.
   */
  readonly store: string | undefined;
}

/** The repository that a folder lies in, found without running git. */
export function findRepository(folder: string): Repository | undefined {
  for (let top = folder; top !== "/"; top = dirname(top)) {
    const dotGit = join(top, ".git");
    const stats = peek(dotGit);
    if (!stats) continue;
    if (stats.isDirectory()) return { top, gitDir: dotGit, store: dotGit };
    if (!stats.isFile()) return { top, gitDir: realOf(dotGit), store: undefined };
    const gitDir = pointedAt(dotGit);
    return { top, gitDir, store: gitDir && confirmedStore(top, gitDir) };
  }
  return undefined;
}

/** The repository that a workspace belongs to. One for the dotfiles in `home` is not a project's. */
export function projectRepository(
  workspaceDir: string,
  home: string,
): { readonly top: string; readonly store: string } | undefined {
  const { top, store } = findRepository(workspaceDir) ?? {};
  return top && store && (top === workspaceDir || !isWithin(top, home))
    ? { top, store }
    : undefined;
}

function confirmedStore(top: string, gitDir: string): string | undefined {
  if (pointedAt(join(gitDir, "gitdir")) === join(top, ".git")) return dirname(dirname(gitDir));
  const superproject = /^(.*?)\/\.git\/modules\//.exec(gitDir)?.[1];
  return superproject && isWithin(superproject, top) ? gitDir : undefined;
}

/** Where the path in one of git's one-line files leads: `.git`, `gitdir` or `commondir`. */
export function pointedAt(file: string): string | undefined {
  const line = textOf(file, 4096)?.replace(/[\r\n]+$/, "");
  const path = file.endsWith("/.git") ? line?.replace(/^gitdir: /, "") : line;
  if (path === undefined) return undefined;
  // Not `resolve` alone, which would cancel `link/..` without looking.
  return realOf(path.startsWith("/") ? path : `${resolve(dirname(file))}/${path}`);
}

/** The branch and the commit that a folder's repository is on, in words. */
export function describeHead(folder: string): string | undefined {
  const gitDir = findRepository(folder)?.gitDir;
  const head = gitDir && textOf(join(gitDir, "HEAD"))?.trim();
  if (!gitDir || !head?.startsWith("ref: ")) return head?.slice(0, 12);

  const ref = head.slice("ref: ".length);
  const common = pointedAt(join(gitDir, "commondir")) ?? gitDir;
  function packed(): string | undefined {
    const refs = textOf(join(common, "packed-refs")) ?? "";
    const end = refs.indexOf(` ${ref}\n`);
    return end < 0 ? undefined : refs.slice(refs.lastIndexOf("\n", end) + 1, end);
  }
  const commit = /^[\da-f]{12}/.exec(textOf(join(common, ref)) ?? packed() ?? "")?.[0];
  return commit && `${ref.replace("refs/heads/", "")} at ${commit}`;
}

function textOf(file: string, maxBytes = Number.POSITIVE_INFINITY): string | undefined {
  const stats = peek(file);
  try {
    return stats?.isFile() && stats.size <= maxBytes ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}
