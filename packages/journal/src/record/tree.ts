// A snapshot of the workspace. Nodes never change, so two snapshots share all that is the same.
import type { Unkept } from "../disk-state.js";
import type { State } from "../store/format.js";

export type Node = Leaf | Folder;

interface Stamped {
  readonly name: string;
  readonly ino: number;
  /** Which no program can set. Negative where it was too fresh to vouch for the node. */
  readonly ctimeMs: number;
}

/** Anything that is not entered. That includes a folder that is ignored or denied. */
export interface Leaf extends Stamped {
  readonly state: State | Unkept | "ignored";
  readonly size: number;
  /** When a file that has no other name was made, if the file system says. */
  readonly bornMs?: number;
  /** Of a folder. */
  readonly mode?: number;
  /** For a folder, what its first entries look like. */
  readonly glimpse?: number;
}

export interface Folder extends Stamped {
  readonly mode: number;
  /** Sorted by name. */
  readonly nodes: readonly Node[];
  /** Tells whether the ignore files that bear on it have changed. */
  readonly rulesStamp: string;
}

export const isFolder = (node: Node | undefined): node is Folder =>
  node !== undefined && "nodes" in node;

export const isKept = (node: Node | undefined): node is Leaf & { state: State } =>
  node !== undefined && !isFolder(node) && typeof node.state === "object";

export function* hashesIn(node: Node): Generator<string> {
  if (isFolder(node)) for (const child of node.nodes) yield* hashesIn(child);
  else if (typeof node.state === "object" && node.state.kind === "file") yield node.state.hash;
}
