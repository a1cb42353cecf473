import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "../disk/paths.js";
import { peek } from "../disk/peek.js";
import { realOf } from "../disk/real-path.js";
import { ownPath, pathInView, viewAt } from "../disk/views.js";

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
    // Above a draft's own folders lies only the state folder.
    if (viewAt(top) && pathInView(top, ownPath(top)) !== top) break;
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
  return realOf(
    path.startsWith("/") ? pathInView(file, path) : `${resolve(dirname(file))}/${path}`,
  );
}

interface Head {
  /** The branch's full name, and the file that holds it unless it is packed. Absent for a detached HEAD. */
  readonly ref?: string;
  readonly file?: string;
  /** Absent for a branch with no commit yet. */
  readonly commit?: string;
}

export function headOf(gitDir: string): Head | undefined {
  const head = textOf(join(gitDir, "HEAD"))?.trim();
  if (!head?.startsWith("ref: ")) return head === undefined ? undefined : { commit: head };

  const ref = head.slice("ref: ".length);
  const common = pointedAt(join(gitDir, "commondir")) ?? gitDir;
  function packed(): string | undefined {
    const refs = textOf(join(common, "packed-refs")) ?? "";
    const end = refs.indexOf(` ${ref}\n`);
    return end < 0 ? undefined : refs.slice(refs.lastIndexOf("\n", end) + 1, end);
  }
  const file = join(common, ref);
  return { ref, file, commit: /^[\da-f]{12,}/.exec(textOf(file) ?? packed() ?? "")?.[0] };
}

/** The branch and the commit that a folder's repository is on, in words. */
export function describeHead(folder: string): string | undefined {
  const gitDir = findRepository(folder)?.gitDir;
  const { ref, commit } = (gitDir && headOf(gitDir)) || {};
  const short = commit?.slice(0, 12);
  return ref ? short && `${ref.replace("refs/heads/", "")} at ${short}` : short;
}

function textOf(file: string, maxBytes = Number.POSITIVE_INFINITY): string | undefined {
  const stats = peek(file);
  try {
    return stats?.isFile() && stats.size <= maxBytes ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}
