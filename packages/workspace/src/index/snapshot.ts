// A snapshot is the workspace with each file's content named by its hash. Two snapshots share every node
// that is the same in both. It is plain JSON, so that the next process need not read each file again.
import type { State, Unkept } from "../changes/state.js";
import type { Stamp } from "../disk/stamp.js";
import type { IndexEntry } from "./entry.js";

export type SnapshotNode = SnapshotLeaf | SnapshotFolder;

/** The key of the index entry that a node is known to describe. JSON leaves a symbol out. */
export const SOURCE: unique symbol = Symbol("source");

interface NodeBase {
  readonly name: string;
  readonly stamp: Stamp;
  [SOURCE]?: IndexEntry;
}

/** Anything that is not entered. That includes a folder that is ignored or denied. */
export interface SnapshotLeaf extends NodeBase {
  readonly state: State | Unkept | "ignored";
  /** Only for a folder: the latest change among a sample of what it holds. */
  readonly sampledChangeMs?: number;
}

export interface SnapshotFolder extends NodeBase {
  /** Sorted by name. */
  readonly nodes: readonly SnapshotNode[];
  /** Changes when one of the ignore files that apply here does. */
  readonly rulesVersion: string;
  /** Of all the nodes below it, and of the contents that they keep. */
  readonly count: number;
  readonly bytes: number;
}

export const isFolder = (node: SnapshotNode | undefined): node is SnapshotFolder =>
  node !== undefined && "nodes" in node;

export const isKept = (node: SnapshotNode | undefined): node is SnapshotLeaf & { state: State } =>
  node !== undefined && !isFolder(node) && typeof node.state === "object";

export function* hashesIn(node: SnapshotNode): Generator<string> {
  if (isFolder(node)) for (const child of node.nodes) yield* hashesIn(child);
  else if (isKept(node) && node.state.kind === "file") yield node.state.hash;
}
