// Which of a draft's commits the real repository lacks.
import type { Git } from "./run-git.js";

export interface Pair {
  readonly draft: Git;
  readonly real: Git;
}

/** Each new commit, with its parents. */
export type NewCommits = ReadonlyMap<string, readonly string[]>;

/** The commits behind `tips` that none of the real repository's refs and reflogs reaches. */
export async function findNewCommits(
  { draft, real }: Pair,
  tips: readonly string[],
): Promise<NewCommits> {
  const known = new Set(await real.lines(["rev-list", "--no-walk", "--all", "--reflog"]));
  const unknown = tips.filter((tip) => !known.has(tip));
  if (unknown.length === 0) return new Map();
  const listed = await draft.lines(
    ["rev-list", "--parents", "--ignore-missing", "--stdin"],
    [...unknown, ...[...known].map((it) => `^${it}`)],
  );
  const commits = new Map(
    listed.map((line) => line.split(" ")).map(([id = "", ...parents]) => [id, parents]),
  );
  // A copy lacks the user's later commits, so it cannot tell what those reach.
  const present = (await real.lines(["cat-file", "--batch-check"], [...commits.keys()]))
    .filter((line) => !line.endsWith(" missing"))
    .map((line) => line.slice(0, line.indexOf(" ")));
  if (present.length === 0) return commits;
  const unreached = new Set(
    await real.lines(["rev-list", "--stdin", "--not", "--all", "--reflog"], present),
  );
  for (const id of present) if (!unreached.has(id)) commits.delete(id);
  return commits;
}

/** Those of them that `tip` reaches. */
export function reachedFrom(tip: string | undefined, commits: NewCommits): Set<string> {
  const reached = new Set(tip !== undefined && commits.has(tip) ? [tip] : []);
  for (const id of reached)
    for (const parent of commits.get(id) ?? []) if (commits.has(parent)) reached.add(parent);
  return reached;
}

/** Copies their objects. The real git checks each one, and that nothing is missing. */
export async function transfer({ draft, real }: Pair, commits: NewCommits): Promise<void> {
  const known = [...commits.values()].flat().filter((id) => !commits.has(id));
  const { output, done } = draft.start(
    ["pack-objects", "--revs", "--stdout", "--quiet"],
    [...commits.keys(), ...known.map((id) => `^${id}`)],
  );
  const indexing = real.lines(["index-pack", "--stdin", "--strict"], output);
  await Promise.all([done, indexing.finally(() => output.destroy())]);
}
