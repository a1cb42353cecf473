import { CLOCK_TICK_MS, identityOf } from "../disk/stamp.js";
import {
  isFolder,
  isKept,
  type SnapshotFolder,
  type SnapshotLeaf,
  type SnapshotNode,
  whyUnkept,
} from "../index/snapshot.js";
import { type Change, inPathOrder } from "./change.js";
import { isSameState, type State, type Unkept } from "./state.js";

/** A change that cannot be taken back. */
export interface Miss {
  readonly path: string;
  readonly what: "made" | "changed" | "deleted";
  /** `moved in` came from where nothing is kept. Where it took the place of another file, that is a change too. */
  readonly why: Unkept | "moved in";
}

/** A repository's own folder, on the sides that have one. */
export interface RepositoryPair {
  readonly path: string;
  readonly before?: SnapshotFolder;
  readonly after?: SnapshotFolder;
}

export interface Comparison {
  /** Each folder comes before its contents. What lies in a repository's own folder is left out. */
  readonly changes: Change[];
  readonly missed: Miss[];
  readonly repositories: RepositoryPair[];
  /** The files and links that have a new stamp and are otherwise the same, with their earlier ctime. */
  readonly rewritten: { readonly path: string; readonly state: State; readonly ctimeMs: number }[];
}

type Node = SnapshotNode | undefined;

/** A snapshot holds a repository that lies outside the workspace under its relative path. */
const isRepository = (node: Node): node is SnapshotFolder =>
  isFolder(node) && (node.name === ".git" || node.name.startsWith("../"));

/** What differs between two snapshots of the workspace. The first was begun at `since`, by `Date.now()`. */
export function compareSnapshots(
  first: SnapshotFolder,
  second: SnapshotFolder,
  since: number,
): Comparison {
  const { arrived, left, ...found } = compareTrees("", first, second);
  const { changes, missed, repositories } = found;
  const old = [...arrived].filter(([, { bornMs = since }]) => bornMs < since - CLOCK_TICK_MS);
  if (old.length === 0) return found;

  for (const { before, after } of repositories)
    for (const ino of compareTrees("", before, after).left) left.add(ino);
  // An undo could not put these back where they came from, and would delete the only copy.
  const movedIn = new Set(old.flatMap(([path, { ino }]) => (left.has(ino) ? [] : path)));
  for (const { path, before } of changes)
    if (movedIn.has(path))
      missed.push({ path, what: before ? "changed" : "made", why: "moved in" });
  return { ...found, changes: changes.filter(({ path, before }) => before || !movedIn.has(path)) };
}

/** What differs in a repository's own folder, that folder included. */
export function compareRepositories({
  path,
  before,
  after,
}: RepositoryPair): Pick<Comparison, "changes" | "missed"> {
  const { changes, missed } = compareTrees(path, before, after);
  return { changes, missed: missed.filter(({ why }) => why !== "special") };
}

interface Details extends Comparison {
  /** The files that are new to their paths, and the inodes that left a kept path. */
  readonly arrived: Map<string, SnapshotLeaf["stamp"]>;
  readonly left: Set<number>;
}

function compareTrees(top: string, first: Node, second: Node): Details {
  const found: Details = {
    changes: [],
    missed: [],
    repositories: [],
    rewritten: [],
    arrived: new Map(),
    left: new Set(),
  };
  const [gone, come] = [new Map<string, SnapshotLeaf>(), new Map<string, SnapshotLeaf>()];

  function visit(path: string, before: Node, after: Node): void {
    const why = whyUnkept(before) ?? whyUnkept(after);
    if (why && before && after && isOneThing(before, after)) {
      if (hasChanged(before, after))
        found.missed.push({ path, what: hasShrunk(before, after) ? "deleted" : "changed", why });
      // Taking back a folder's mode may be what makes it readable again.
      const [then, now] = [before.stamp.mode, after.stamp.mode];
      if (why === "unreadable" && isDirectory(before) && then !== now)
        found.changes.push({
          path,
          before: { kind: "folder", mode: then },
          after: { kind: "folder", mode: now },
        });
      return;
    }
    if (whyUnkept(before)) gone.set(path, before as SnapshotLeaf);
    if (whyUnkept(after)) come.set(path, after as SnapshotLeaf);
    if (path !== top && top === "" && (isRepository(before) || isRepository(after))) {
      found.repositories.push({
        path,
        before: isRepository(before) ? before : undefined,
        after: isRepository(after) ? after : undefined,
      });
      record(
        path,
        isRepository(before) ? undefined : before,
        isRepository(after) ? undefined : after,
      );
    } else record(path, before, after);
  }

  function record(path: string, before: Node, after: Node): void {
    const [then, now] = [stateOf(before), stateOf(after)];
    if (path !== "" && !isSameState(then, now))
      found.changes.push({ path, before: then, after: now });
    else if (isKept(before) && before.stamp.ctimeMs !== after?.stamp.ctimeMs)
      found.rewritten.push({ path, state: before.state, ctimeMs: before.stamp.ctimeMs });
    if (isKept(before)) found.left.add(before.stamp.ino);
    if (isKept(after) && before?.stamp.ino !== after.stamp.ino)
      found.arrived.set(path, after.stamp);
    for (const [name, old, fresh] of differing(before, after))
      visit(path === "" ? name : `${path}/${name}`, old, fresh);
  }

  if (first !== second) visit(top, first, second);
  return gone.size + come.size === 0 ? found : { ...found, ...withMoves(found, gone, come) };
}

/** What is not kept, and went from one path to another, can be moved back. The rest is missed. */
function withMoves(
  { changes, missed }: Comparison,
  gone: Map<string, SnapshotLeaf>,
  come: Map<string, SnapshotLeaf>,
): Pick<Comparison, "changes" | "missed"> {
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const arrivals = new Map([...come].map(([path, { stamp }]) => [identityOf(stamp), path]));
  for (const [path, leaf] of gone) {
    const [id, why] = [identityOf(leaf.stamp), leaf.state as Unkept];
    const to = id && arrivals.get(id);
    if (!id || !to) continue;
    const state: State = { kind: "unkept", id, why, isFolder: isDirectory(leaf) };
    byPath.set(path, { ...byPath.get(path), path, before: state });
    byPath.set(to, { ...byPath.get(to), path: to, after: state });
    const moved = come.get(to) as SnapshotLeaf;
    if (hasShrunk(leaf, moved)) missed.push({ path, what: "deleted", why });
    else if (leaf.stamp.mtimeMs !== moved.stamp.mtimeMs)
      missed.push({ path, what: "changed", why });
    gone.delete(path);
    come.delete(to);
  }
  for (const [path, leaf] of gone) {
    const successor = come.get(path);
    const isRebuilt = successor && leaf.state === "regenerable" && !hasShrunk(leaf, successor);
    missed.push({ path, what: isRebuilt ? "changed" : "deleted", why: leaf.state as Unkept });
    come.delete(path);
  }
  for (const [path, { state }] of come) missed.push({ path, what: "made", why: state as Unkept });
  return { changes: inPathOrder([...byPath.values()]), missed };
}

/** The names whose nodes are not shared by the two folders, in order. */
function* differing(before: Node, after: Node): Generator<[string, Node, Node]> {
  const [olds, news] = [isFolder(before) ? before.nodes : [], isFolder(after) ? after.nodes : []];
  for (let [i, j] = [0, 0]; i < olds.length || j < news.length; ) {
    const [old, now] = [olds[i], news[j]];
    const name = (old && (!now || old.name <= now.name) ? old : now)?.name ?? "";
    const a = old?.name === name ? olds[i++] : undefined;
    const b = now?.name === name ? news[j++] : undefined;
    if (a !== b) yield [name, a, b];
  }
}

const isDirectory = (node: SnapshotNode): boolean => isFolder(node) || node.sample !== undefined;

/** Whether it is the same file or folder, of which there is nothing to put back. */
function isOneThing(before: SnapshotNode, after: SnapshotNode): boolean {
  const { ino, bornMs } = before.stamp;
  const isSame =
    ino === after.stamp.ino && (bornMs ?? after.stamp.bornMs) === (after.stamp.bornMs ?? bornMs);
  return isSame && !isKept(before);
}

function hasChanged(before: SnapshotNode, after: SnapshotNode): boolean {
  if (isFolder(before) || isFolder(after)) return true;
  return (
    before.stamp.ctimeMs !== after.stamp.ctimeMs ||
    before.sample?.changedMs !== after.sample?.changedMs
  );
}

function hasShrunk(before: SnapshotNode, after: SnapshotNode): boolean {
  const [then, now] = [before, after].map((node) =>
    isFolder(node) ? undefined : node.sample?.count,
  );
  return whyUnkept(after) !== "unreadable" && then !== undefined && now !== undefined && now < then;
}

function stateOf(node: Node): State | undefined {
  if (isFolder(node)) return { kind: "folder", mode: node.stamp.mode };
  return isKept(node) ? node.state : undefined;
}
