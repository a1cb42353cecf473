// Tells a repository that a command broke from one that git itself has moved on.
import type { Change } from "../changes/change.js";
import type { RepositoryPair } from "../changes/compare.js";
import { identityOf } from "../disk/stamp.js";
import { isFolder, nodeAt } from "../index/snapshot.js";
import {
  DAMAGED,
  differencesOf,
  type GitDirState,
  isUsersOwn,
  type RepositoryReader,
  tipOf,
} from "./repository-state.js";

export interface RepositoryChange {
  /** `history` is what git was asked to do. `maintained`, as by `git gc`, and `refreshed`, as by `git status`, change no more than how things are stored. */
  readonly kind: "made" | "deleted" | "damaged" | "history" | "maintained" | "refreshed";
  /** For `history`, the names of what changed. */
  readonly parts?: readonly string[];
  readonly movesHead?: boolean;
}

const OBJECT_FILE = /^objects\/([\da-f]{2}\/[\da-f]{38,}|pack\/pack-\w+\.(pack|idx))$/;
const REF_VALUE = /^(ref: refs\/\S+|[\da-f]{40}|[\da-f]{64})$/;

/** `changes` are those within the repository's folder. */
export function classifyChange(
  { path, before, after }: RepositoryPair,
  changes: readonly Change[],
  reader: RepositoryReader,
): RepositoryChange {
  if (!before || !after) return { kind: before ? "deleted" : "made" };
  const [then, now] = [reader.stateOf(before), reader.stateOf(after)];
  const inner = changes.map((change) => ({ ...change, path: change.path.slice(path.length + 1) }));
  const differences = differencesOf(then, now);
  let movesHead = false;
  for (const [prefix, old] of then) {
    const fresh = now.get(prefix);
    const own = inner.flatMap((it) =>
      it.path.startsWith(prefix) ? { ...it, path: it.path.slice(prefix.length) } : [],
    );
    if (
      !fresh ||
      isBroken(old, fresh, reader) ||
      hasLostFiles(own, fresh, differences.length > 0 || hasPackedRefsAgain(old, fresh))
    )
      return { kind: "damaged" };
    movesHead ||=
      tipOf(old) !== tipOf(fresh) ||
      (tipOf(old) !== undefined && old.values.get("HEAD") !== fresh.values.get("HEAD"));
  }
  const settings = inner.filter(
    (it) => isUsersOwn(it.path) && (it.before ?? it.after)?.kind !== "folder",
  );
  const parts = [...differences, ...settings.map((it) => it.path)];
  if (parts.length > 0) return { kind: "history", parts, movesHead };
  return { kind: inner.some((it) => it.path !== "index") ? "maintained" : "refreshed" };
}

/** Whether it lacks something that git never removes, or holds something that git never writes. */
function isBroken(old: GitDirState, fresh: GitDirState, { textOf }: RepositoryReader): boolean {
  const [before, after] = [old.folder, fresh.folder];
  if (identityOf(before.stamp) !== identityOf(after.stamp)) return true;
  const isGone = (path: string): boolean =>
    nodeAt(before, path) !== undefined && nodeAt(after, path) === undefined;
  if (
    [
      "HEAD",
      "config",
      "index",
      "objects",
      "refs",
      "logs",
      "packed-refs",
      "commondir",
      "gitdir",
    ].some(isGone)
  )
    return true;
  const isConfig = ({ folder }: GitDirState): boolean =>
    /^\s*\[core\]/im.test(textOf(nodeAt(folder, "config")) ?? "");
  if (isConfig(old) && !isConfig(fresh)) return true;
  const isPackedRefs = ({ folder }: GitDirState): boolean =>
    /^(#|[\da-f]{40,64} |$)/.test(textOf(nodeAt(folder, "packed-refs")) ?? "");
  if (isPackedRefs(old) && !isPackedRefs(fresh)) return true;

  for (const [name, value] of old.values) {
    const now = fresh.values.get(name);
    if (now === value) continue;
    if (name === "index" && now === DAMAGED) return true;
    if (name !== "HEAD" && !name.startsWith("refs/")) continue;
    // git deletes a ref's log with the ref.
    const log = nodeAt(after, `logs/${name}`);
    if (now === undefined ? log !== undefined && !isFolder(log) : !REF_VALUE.test(now)) return true;
  }
  return false;
}

function hasLostFiles(changes: readonly Change[], fresh: GitDirState, hasGitRun: boolean): boolean {
  if (
    changes.some(
      ({ path, before, after }) =>
        /^(hooks|lfs\/objects)\//.test(path) && before?.kind === "file" && !after,
    )
  )
    return true;
  const objects = changes.filter(({ path }) => OBJECT_FILE.test(path));
  const isSpoilt = ({ before, after }: Change): boolean =>
    before?.kind === "file" && after?.kind === "file" && before.hash !== after.hash;
  if (objects.some(isSpoilt)) return true;
  if (!objects.some(({ after }) => !after)) return false;
  const [tip, packs] = [tipOf(fresh), nodeAt(fresh.folder, "objects/pack")];
  const hasPacks = isFolder(packs) && packs.nodes.some(({ name }) => name.endsWith(".pack"));
  if (tip && !hasPacks && !nodeAt(fresh.folder, `objects/${tip.slice(0, 2)}/${tip.slice(2)}`))
    return true;
  // git removes objects when it packs them, and when it prunes those that no ref leads to.
  return !hasGitRun && !objects.some(({ path, before }) => !before && path.endsWith(".pack"));
}

/** Each `git gc` does, even where nothing has changed. */
function hasPackedRefsAgain(old: GitDirState, fresh: GitDirState): boolean {
  const [then, now] = [old, fresh].map(
    ({ folder }) => nodeAt(folder, "packed-refs")?.stamp.mtimeMs,
  );
  return then !== now;
}
