// What becomes of a draft's work in the repositories that the workspace has too. Their files are never applied.
import { basename, dirname, join, relative, resolve } from "node:path";
import type { DraftOmission } from "@yantra/core";
import { listOf } from "@yantra/journal/internal";
import { findRepository, isWithin, peek, realOf } from "@yantra/workspace";
import { type OpenDraft, pointedAt } from "@yantra/workspace/internal";
import { type Arrival, nameBranches } from "./branches.js";
import { findNewCommits, type Pair, reachedFrom } from "./commits.js";
import { changedControls, isTouched } from "./git-folder.js";
import { type Git, gitIn } from "./run-git.js";

export interface HistoryPlan {
  readonly arrivals: readonly Arrival[];
  readonly commits: number;
  readonly leftOut: readonly DraftOmission[];
}

/** `touched` are the real repositories' own folders in the workspace that the draft has touched. */
export async function planHistory(
  open: OpenDraft,
  touched: readonly string[],
): Promise<HistoryPlan> {
  const { workspaceDir, folders } = open.record;
  const found = findRepository(workspaceDir)?.gitDir;
  const own = found && folders.some((it) => isWithin(it, found)) ? found : undefined;
  const gitDirs = new Set([...(own ? [own] : []), ...touched]);
  const [arrivals, leftOut] = [[] as Arrival[], [] as DraftOmission[]];

  for (const gitDir of gitDirs) {
    const store = pointedAt(join(gitDir, "commondir")) ?? gitDir;
    const leaveOut = (reason: string): void =>
      void leftOut.push({ path: `${relative(workspaceDir, gitDir)}/`, why: "repository", reason });
    if (realOf(open.pathOf(gitDir)) !== open.pathOf(gitDir)) {
      leaveOut("the draft removed this repository, which an apply never does");
      continue;
    }
    if (!peek(gitDir)) {
      leaveOut("it is the repository of a new submodule. Run `git submodule update --init` for it");
      continue;
    }
    for (const it of submodulesIn(open, join(gitDir, "modules"))) gitDirs.add(it);
    leftOut.push(...changedControls(open, store));
    const pair = { draft: gitIn(open.pathOf(gitDir), open.dir), real: gitIn(gitDir, workspaceDir) };
    try {
      const { others, ...arrival } = await compareRefs(open, pair, store);
      if (others) leaveOut(others);
      if (arrival.branches.length === 0) continue;
      const top = gitDir === own ? undefined : await topOf(gitDir, pair.real);
      arrivals.push({ ...arrival, repository: top && relative(workspaceDir, top) });
    } catch (error) {
      leaveOut(`its commits cannot be compared (${(error as Error).message})`);
    }
  }
  return { arrivals, leftOut, commits: arrivals.reduce((sum, it) => sum + it.commits.size, 0) };
}

/** The own folders of those that the draft has touched. */
function submodulesIn(open: OpenDraft, folder: string): string[] {
  return open.touchedIn(folder).flatMap(({ name, isCertain }) => {
    const own = join(folder, name);
    if (!isCertain) return [];
    return peek(open.pathOf(join(own, "HEAD"))) ? own : submodulesIn(open, own);
  });
}

async function topOf(gitDir: string, git: Git): Promise<string> {
  if (basename(gitDir) === ".git") return dirname(gitDir);
  const [top = "."] = await git.lines(["config", "--default=.", "core.worktree"]);
  return resolve(gitDir, top);
}

async function refsOf(git: Git): Promise<Map<string, string>> {
  const lines = await git.lines([
    ...["for-each-ref", "--format=%(refname) %(objectname)"],
    ...["refs/heads", "refs/tags", "refs/stash"],
  ]);
  return new Map(lines.map((line) => line.split(" ") as [string, string]));
}

/** `others` is a phrase for the new stashes and tags. */
async function compareRefs(
  open: OpenDraft,
  pair: Pair,
  store: string,
): Promise<Arrival & { readonly others?: string }> {
  const [inDraft, inReal, [head]] = await Promise.all([
    refsOf(pair.draft),
    refsOf(pair.real),
    pair.draft.lines(["rev-list", "--no-walk", "--ignore-missing", "HEAD", "--"]),
  ]);
  // A copy still has the refs that the user has since deleted, which are not the draft's work.
  const isPacked = ["packed-refs", "reftable"].some((it) => isTouched(open, store, it));
  const changed = [...inDraft].filter(
    ([ref, id]) => id !== inReal.get(ref) && (isPacked || isTouched(open, store, ref)),
  );
  const under = (start: string): [string, string][] =>
    changed.flatMap(([ref, id]) => (ref.startsWith(start) ? [[ref.slice(start.length), id]] : []));
  const [heads, tags, stash] = [under("refs/heads/"), under("refs/tags/"), under("refs/stash")];

  const commits = await findNewCommits(pair, [
    ...(head ? [head] : []),
    ...heads.map(([, id]) => id),
  ]);
  const ofHead = reachedFrom(head, commits);
  const stem = `draft/${open.record.name}`;
  const wanted = [
    { name: stem, tip: head ?? "" },
    ...heads
      .filter(([, id]) => !ofHead.has(id))
      .map(([name, tip]) => ({ name: `${stem}-${name}`, tip })),
  ]
    .map((it) => ({ ...it, commits: reachedFrom(it.tip, commits).size }))
    .filter((it) => it.commits > 0);

  const stashes = stash.map(([, id]) => id);
  const hasStash = stashes.length > 0 && (await findNewCommits(pair, stashes)).size > 0;
  const names = [
    ...(hasStash ? ["a new stash"] : []),
    ...(tags.length > 0 ? [`new tags (${listOf(tags.map(([name]) => name))})`] : []),
  ];
  return {
    pair,
    commits,
    branches: wanted.length > 0 ? await nameBranches(pair, wanted) : [],
    others:
      names.length > 0
        ? `it has ${names.join(" and ")}, and only commits on branches are brought over`
        : undefined,
  };
}
