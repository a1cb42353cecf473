import { CLOCK_TICK_MS } from "../disk/stamp.js";
import {
  isFolder,
  isKept,
  type SnapshotFolder,
  type SnapshotLeaf,
  type SnapshotNode,
} from "../index/snapshot.js";
import type { Change } from "./change.js";
import { isSameState, type State, type Unkept } from "./state.js";

interface Comparison {
  /** Each folder comes before its contents. */
  readonly changes: Change[];
  /** The paths that changed but cannot be changed back, by the reason. `moved in` came from where nothing is kept. */
  readonly missed: Map<Unkept | "ignored" | "moved in", string[]>;
}

type Node = SnapshotNode | undefined;

/** What differs between two snapshots. The first was begun at `since`, by `Date.now()`. */
export function compareSnapshots(
  first: SnapshotFolder,
  second: SnapshotFolder,
  since: number,
): Comparison {
  const changes: Change[] = [];
  const missed: Comparison["missed"] = new Map();
  const miss = (why: Unkept | "ignored" | "moved in", path: string): unknown =>
    missed.get(why)?.push(path) ?? missed.set(why, [path]);
  /** The new paths of files that are older than the first snapshot, and the inodes that left a kept path. */
  const [arrived, left] = [new Map<string, number>(), new Set<number>()];

  function visit(path: string, before: Node, after: Node): void {
    const [then, now] = [stateOf(before), stateOf(after)];
    const why = whyUnkept(before) ?? whyUnkept(after);
    if (why) {
      if (hasChanged(before, after)) miss(why, path);
      // Taking back a folder's mode may be what makes it readable again.
      if (
        why === "unreadable" &&
        then?.kind === "folder" &&
        now?.kind === "folder" &&
        then.mode !== now.mode
      ) {
        changes.push({ path, before: then, after: now });
      }
      return;
    }
    if (path !== "" && !isSameState(then, now)) changes.push({ path, before: then, after: now });
    if (isKept(before)) left.add(before.stamp.ino);
    if (!before && isKept(after) && (after.stamp.bornMs ?? since) < since - CLOCK_TICK_MS)
      arrived.set(path, after.stamp.ino);
    for (const [name, old, now] of differing(before, after))
      visit(path === "" ? name : `${path}/${name}`, old, now);
  }

  if (first !== second) visit("", first, second);
  // An undo could not put these back where they came from, and would delete the only copy.
  const movedIn = new Set([...arrived].flatMap(([path, ino]) => (left.has(ino) ? [] : path)));
  for (const path of movedIn) miss("moved in", path);
  return { changes: changes.filter(({ path }) => !movedIn.has(path)), missed };
}

/** The names whose nodes are not shared by the two folders, in order. */
function* differing(before: Node, after: Node): Generator<[string, Node, Node]> {
  const [olds, news] = [isFolder(before) ? before.nodes : [], isFolder(after) ? after.nodes : []];
  for (let [i, j] = [0, 0]; i < olds.length || j < news.length; ) {
    const [old, now] = [olds[i], news[j]];
    const name = (old && (!now || old.name <= now.name) ? old : now)?.name ?? "";
    const [a, b] = [
      old?.name === name ? olds[i++] : undefined,
      now?.name === name ? news[j++] : undefined,
    ];
    if (a !== b) yield [name, a, b];
  }
}

function whyUnkept(node: Node): Unkept | "ignored" | undefined {
  return node && !isFolder(node) && typeof node.state === "string" ? node.state : undefined;
}

/** For a path that was not kept on at least one side. */
function hasChanged(before: Node, after: Node): boolean {
  if (!before || !after) return true;
  if (before.name === ".git") return false;
  const [a, b] = [before, after].map((node) => (node as SnapshotLeaf).sampledChangeMs);
  return (
    before.stamp.ctimeMs !== after.stamp.ctimeMs || (a !== undefined && b !== undefined && a !== b)
  );
}

function stateOf(node: Node): State | undefined {
  if (isKept(node)) return node.state;
  const isDirectory = isFolder(node) || node?.sampledChangeMs !== undefined;
  return node && isDirectory ? { kind: "folder", mode: node.stamp.mode } : undefined;
}
