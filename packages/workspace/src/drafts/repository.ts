// A draft has a repository of its own, so that its commits never move the user's branches.

import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isWithin } from "../disk/paths.js";
import { peek } from "../disk/peek.js";
import { realOf } from "../disk/real-path.js";
import { temporaryPathFor } from "../disk/replace.js";
import { findRepository, headOf, pointedAt } from "../git/repository.js";

/** The real folders that a draft of this workspace stands in for. A repository of dotfiles is not the project's. */
export function foldersFor(workspaceDir: string): string[] {
  const { top, gitDir } = findRepository(workspaceDir) ?? {};
  const isDotfiles = top !== workspaceDir && isWithin(top ?? "/", realOf(homedir()) ?? homedir());
  if (!top || !gitDir || isDotfiles || !peek(join(gitDir, "HEAD"))) return [workspaceDir];
  const store = pointedAt(join(gitDir, "commondir")) ?? gitDir;
  // A worktree may lie inside its bare repository.
  if (isWithin(store, top)) return [store];
  return isWithin(top, store) ? [top] : [top, store];
}

/**
 * Keeps a new overlay on its commit, and returns that. Otherwise the user's next commit or checkout would move its
 * HEAD from under its index, and its next commit would take theirs back. Each file is replaced by a copy, since the
 * overlay's own copying waits for the disk.
 */
export function pinRepository(dir: string): string | undefined {
  const gitDir = findRepository(dir)?.gitDir;
  if (!gitDir) return undefined;
  const { ref = "", file, commit } = headOf(gitDir) ?? {};
  if (file && commit && !peek(file) && !ref.includes("..")) {
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, `${commit}\n`);
  }
  for (const path of [join(gitDir, "HEAD"), join(gitDir, "index"), file ?? ""]) {
    const stats = peek(path);
    if (!stats?.isFile()) continue;
    const copy = temporaryPathFor(path);
    fs.copyFileSync(path, copy, fs.constants.COPYFILE_FICLONE);
    // git doubts the files that are as new as its index.
    fs.utimesSync(copy, stats.atime, stats.mtime);
    fs.renameSync(copy, path);
  }
  return commit;
}

/** For a new copy, whose `.git` may name the real repository. A relative path holds wherever the copy is shown. */
export function relinkRepository(dir: string): void {
  const { top, gitDir } = findRepository(dir) ?? {};
  if (!top || !gitDir || gitDir === join(top, ".git")) return;
  fs.rmSync(join(top, ".git"));
  fs.writeFileSync(join(top, ".git"), `gitdir: ${relative(top, gitDir)}\n`);
}
