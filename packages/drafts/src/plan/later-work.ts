// An overlay stays on its commit, so it sees what the user does later as uncommitted changes. `git checkout .`,
// `git stash` or `git clean` in the draft removes those, and an apply would then remove them from the workspace too.
import { join, relative } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { mergeText } from "@yantra/text/internal";
import { findRepository, peek } from "@yantra/workspace";
import { headOf, type OpenDraft, type State } from "@yantra/workspace/internal";
import { type Git, gitIn } from "../git/run-git.js";
import { type Contents, MAX_MERGED_BYTES } from "./contents.js";
import type { Visited } from "./walk.js";

export const TAKES_BACK =
  "the draft takes back a change that the workspace got after the draft was made";

/** The function says whether giving a path the state `after` would take such work back. */
export function createLaterWorkCheck(
  open: OpenDraft,
  contents: Contents,
): (visited: Visited, after: State | undefined) => Promise<boolean> {
  const { workspaceDir, createdAt, commit } = open.record;
  const { top, gitDir } = findRepository(workspaceDir) ?? {};
  if (!commit || !top || !gitDir) return async () => false;
  const [inDraft, inReal] = [gitIn(open.pathOf(gitDir), open.dir), gitIn(gitDir, workspaceDir)];
  let deleted: Promise<Set<string>> | undefined;

  /** The files that the user's commits have removed since. */
  async function findDeleted(from: string, folder: string): Promise<Set<string>> {
    if (headOf(folder)?.commit === from) return new Set();
    const args = ["diff-tree", "-r", "-z", "--name-only", "--diff-filter=D", from, "HEAD", "--"];
    return new Set((await outputOf(inReal, args, text))?.split("\0"));
  }

  return async ({ path, real, isIgnored }, after) => {
    const own = join(workspaceDir, path);
    const name = relative(top, own);
    if (isIgnored || typeof real === "string") return false;
    if (!real) {
      deleted ??= findDeleted(commit, gitDir);
      if (after?.kind !== "file" || !(await deleted).has(name)) return false;
    } else if (real.kind !== "file" || (peek(own)?.ctimeMs ?? 0) < createdAt) return false;

    const committed = await outputOf(inDraft, ["cat-file", "blob", `${commit}:${name}`], buffer);
    if (!after || !committed) return !after && !committed;
    const read = (state: State | undefined): Buffer | undefined =>
      state?.kind === "file" && (contents.describe(state.hash)?.size ?? 0) <= MAX_MERGED_BYTES
        ? contents.read(state.hash)
        : undefined;
    const [now, next] = [read(real), read(after)];
    if (!next || now?.equals(next) || now?.equals(committed)) return false;
    if (next.equals(committed)) return true;
    // Where the draft has the commit's lines in place of the user's, a merge from that commit puts the user's back.
    const merged = now && (await mergeText(committed, now, next));
    return merged !== undefined && "merged" in merged && !next.equals(merged.merged);
  };
}

/** Undefined where git fails, as for a file that the commit lacks. */
async function outputOf<T>(
  git: Git,
  args: readonly string[],
  collect: (output: NodeJS.ReadableStream) => Promise<T>,
): Promise<T | undefined> {
  try {
    const { output, done } = git.start(args);
    return (await Promise.all([collect(output), done]))[0];
  } catch {
    return undefined;
  }
}
