// Tells a repository that a command broke from one that git itself has moved on.
import type { Change } from "../changes/change.js";
import type { RepositoryPair } from "../changes/compare.js";
import { identityOf } from "../disk/stamp.js";
import { isFolder, nodeAt } from "../index/snapshot.js";
import {
  DAMAGED,
  differencesOf,
  type GitDirState,
  type RepositoryReader,
  storageCheck,
  tipOf,
} from "./repository-state.js";

export interface RepositoryChange {
  /** `history` is what git was asked to do. `maintained`, as by `git gc`, and `refreshed`, as by `git status`, change no more than how things are stored. */
  readonly kind: "made" | "deleted" | "damaged" | "history" | "maintained" | "refreshed";
  /** The names of what changed. For `maintained`, the logs that lost lines; for `damaged`, what is gone, if git still works. */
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
  const removed: string[] = [];
  let [movesHead, movesRefs] = [false, false];
  const isStorage = storageCheck([then, now]);
  for (const [prefix, old] of then) {
    const fresh = now.get(prefix);
    if (!fresh) {
      removed.push(prefix);
      continue;
    }
    const own = inner.flatMap((it) =>
      it.path.startsWith(prefix) ? { ...it, path: it.path.slice(prefix.length) } : [],
    );
    const isMoved = differences.some(
      (name) => name === `${prefix}HEAD` || name.startsWith(`${prefix}refs/`),
    );
    if (isBroken(old, fresh, reader) || hasLostObjects(own, old, fresh, isMoved))
      return { kind: "damaged" };
    for (const { path, before, after } of own) {
      const isLog = path.startsWith("logs/") && fresh.values.has(path.slice("logs/".length));
      if (before?.kind === "file" && !after && (isLog || !isStorage(prefix + path)))
        removed.push(prefix + path);
    }
    movesRefs ||= isMoved;
    movesHead ||=
      tipOf(old) !== tipOf(fresh) ||
      (tipOf(old) !== undefined && old.values.get("HEAD") !== fresh.values.get("HEAD"));
  }
  // A repair would take the commits back too, which is for the user to ask.
  if (removed.length > 0 && !movesRefs) return { kind: "damaged", parts: [...new Set(removed)] };

  const files = inner
    .filter((it) => (it.before ?? it.after)?.kind !== "folder")
    .map((it) => it.path);
  const parts = [...new Set([...differences, ...removed, ...files.filter((it) => !isStorage(it))])];
  if (parts.length > 0) return { kind: "history", parts, movesHead };
  const expired = files.filter(
    (it) =>
      /(^|\/)logs\//.test(it) &&
      (nodeAt(after, it)?.stamp.size ?? 0) < (nodeAt(before, it)?.stamp.size ?? 0),
  );
  if (expired.length > 0) return { kind: "maintained", parts: expired };
  return { kind: inner.some((it) => it.path !== "index") ? "maintained" : "refreshed" };
}

/** Whether it lacks something that git never removes, or holds something that git never writes. */
function isBroken(old: GitDirState, fresh: GitDirState, { textOf }: RepositoryReader): boolean {
  const [before, after] = [old.folder, fresh.folder];
  if (identityOf(before.stamp) !== identityOf(after.stamp)) return true;
  const isGone = (path: string): boolean =>
    nodeAt(before, path) !== undefined && nodeAt(after, path) === undefined;
  if (
    ["HEAD", "config", "index", "objects", "refs", "packed-refs", "commondir", "gitdir"].some(
      isGone,
    )
  )
    return true;
  if (old.values.get("HEAD") === fresh.values.get("HEAD") && tipOf(old) && !tipOf(fresh))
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

/** `movesRefs` says that git has run, and may have pruned what no ref leads to any more. */
function hasLostObjects(
  changes: readonly Change[],
  old: GitDirState,
  fresh: GitDirState,
  movesRefs: boolean,
): boolean {
  const objects = changes.filter(({ path }) => OBJECT_FILE.test(path));
  const added = objects.filter(({ before }) => !before);
  // These stand in for objects, and git removes them only once it has those.
  const isStandInGone = ({ path, after }: Change): boolean =>
    !after && ["shallow", "objects/info/alternates"].includes(path);
  if (added.length === 0 && changes.some(isStandInGone)) return true;
  const isSpoilt = ({ before, after }: Change): boolean =>
    before?.kind === "file" && after?.kind === "file" && before.hash !== after.hash;
  if (objects.some(isSpoilt)) return true;
  if (!objects.some(({ after }) => !after)) return false;
  const [tip, packs] = [tipOf(fresh), nodeAt(fresh.folder, "objects/pack")];
  const hasPacks = isFolder(packs) && packs.nodes.some(({ name }) => name.endsWith(".pack"));
  if (tip && !hasPacks && !nodeAt(fresh.folder, `objects/${tip.slice(0, 2)}/${tip.slice(2)}`))
    return true;
  const isPack = ({ path }: Change): boolean => path.startsWith("objects/pack/");
  if (added.some(isPack) || hasPackedRefsAgain(old, fresh)) return false;
  return !movesRefs || objects.some((it) => isPack(it) && !it.after);
}

/** Each `git gc` does, even where nothing has changed. */
function hasPackedRefsAgain(old: GitDirState, fresh: GitDirState): boolean {
  const [then, now] = [old, fresh].map(
    ({ folder }) => nodeAt(folder, "packed-refs")?.stamp.mtimeMs,
  );
  return then !== now;
}
