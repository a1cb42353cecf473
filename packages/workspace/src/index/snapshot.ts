// A snapshot is a tree with each file's content named by its hash. Two snapshots share every node that is
// the same in both.
import type { Found, State, Unkept } from "../changes/state.js";
import type { Stamp } from "../disk/stamp.js";
import { type IndexEntry, named } from "./entry.js";

export type SnapshotNode = SnapshotLeaf | SnapshotFolder;

export const AGAIN = "again";

interface NodeBase {
  readonly name: string;
  readonly stamp: Stamp;
  /** The index entry that it is known to describe. It is not saved. */
  source?: IndexEntry;
  /**
   * Set where more than the entry decides what is kept of it: the version of the ignore rules and of
   * git's index that it was judged by, or `again` to have it judged each time. It is not saved.
   */
  judgedBy?: string;
}

/** Anything that is not entered. That includes a folder that is not kept. */
export interface SnapshotLeaf extends NodeBase {
  readonly state: State | Unkept;
  /** There is no copy, only a hard link. */
  readonly isLinked?: boolean;
  /** Only for a folder: how many entries it has, and the latest change that was seen in it. */
  readonly sample?: { readonly count: number; readonly changedMs: number };
}

export interface SnapshotFolder extends NodeBase {
  /** Sorted by name. */
  readonly nodes: readonly SnapshotNode[];
  /** Of all the nodes below it, and of the contents that were copied. */
  readonly count: number;
  readonly bytes: number;
  /** All the leaves below it of which there is no copy. */
  readonly uncopied: readonly SnapshotLeaf[];
}

export const isFolder = (node: SnapshotNode | undefined): node is SnapshotFolder =>
  node !== undefined && "nodes" in node;

export const isKept = (node: SnapshotNode | undefined): node is SnapshotLeaf & { state: State } =>
  node !== undefined && !isFolder(node) && typeof node.state === "object";

export const whyUnkept = (node: SnapshotNode | undefined): Unkept | undefined =>
  node && !isFolder(node) && typeof node.state === "string" ? node.state : undefined;

export const hashOf = (node: SnapshotNode | undefined): string | undefined =>
  isKept(node) && node.state.kind === "file" ? node.state.hash : undefined;

/** The size of what was copied of a leaf. */
export const copiedBytes = (node: SnapshotNode | undefined): number =>
  isKept(node) && !node.isLinked ? node.stamp.size : 0;

const NONE: readonly SnapshotLeaf[] = [];

export function folderOf(
  name: string,
  stamp: Stamp,
  nodes: readonly SnapshotNode[],
): SnapshotFolder {
  let [count, bytes] = [nodes.length, 0];
  const uncopied: SnapshotLeaf[] = [];
  for (const node of nodes) {
    if (isFolder(node)) {
      count += node.count;
      bytes += node.bytes;
      for (const leaf of node.uncopied) uncopied.push(leaf);
    } else if (isKept(node) && !node.isLinked) bytes += node.stamp.size;
    else uncopied.push(node);
  }
  return {
    name,
    stamp,
    nodes,
    count,
    bytes,
    uncopied: uncopied.length > 0 ? uncopied : NONE,
    source: undefined,
    judgedBy: undefined,
  };
}

/** The node at a relative path. */
export function nodeAt(folder: SnapshotNode | undefined, path: string): SnapshotNode | undefined {
  let node = folder;
  for (const name of path.split("/")) node = isFolder(node) ? named(node.nodes, name) : undefined;
  return node;
}

/** What the snapshot found at a relative path. Within a folder that was not entered, that is the folder's reason. */
export function stateIn(snapshot: SnapshotFolder, path: string): Found {
  let node: SnapshotNode | undefined = snapshot;
  for (const name of path.split("/")) {
    if (!isFolder(node)) return whyUnkept(node);
    node = named(node.nodes, name);
  }
  return isFolder(node) ? { kind: "folder", mode: node.stamp.mode } : node?.state;
}

/** The tree without the files whose content has gone, so that the next snapshot reads those again. */
export function withOnly(folder: SnapshotFolder, has: (hash: string) => boolean): SnapshotFolder {
  const nodes = folder.nodes
    .filter((node) => {
      const hash = hashOf(node);
      return hash === undefined || has(hash);
    })
    .map((node) => (isFolder(node) ? withOnly(node, has) : node));
  return isSameList(nodes, folder.nodes) ? folder : folderOf(folder.name, folder.stamp, nodes);
}

export function isSameList(a: readonly SnapshotNode[], b: readonly SnapshotNode[]): boolean {
  return a.length === b.length && a.every((node, at) => node === b[at]);
}
