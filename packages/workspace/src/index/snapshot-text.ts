// A snapshot as lines of JSON, a folder on each, so that neither writing nor reading a large one holds up the process.
import { createPacer } from "@yantra/core";
import { isFolder, type SnapshotFolder, type SnapshotNode } from "./snapshot.js";

const CHUNK_LENGTH = 256 * 1024;

/** Each folder comes after its subfolders, and has null in their places. */
export async function* snapshotText(root: SnapshotFolder): AsyncGenerator<string> {
  function* linesOf(folder: SnapshotFolder): Generator<string> {
    for (const node of folder.nodes) if (isFolder(node)) yield* linesOf(node);
    yield `${JSON.stringify({ ...folder, nodes: folder.nodes.map((node) => (isFolder(node) ? null : node)) })}\n`;
  }
  let chunk = "";
  for (const line of linesOf(root)) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Throws for a text that is not whole. */
export async function parseSnapshot(text: string): Promise<SnapshotFolder> {
  const pacer = createPacer();
  const folders: SnapshotFolder[] = [];
  for (const line of text.trimEnd().split("\n")) {
    if (pacer.isDue()) await pacer.pause();
    const folder = JSON.parse(line);
    const nodes: (SnapshotNode | null | undefined)[] = folder.nodes;
    for (let at = nodes.length - 1; at >= 0; at--) nodes[at] ??= folders.pop();
    if (nodes.includes(undefined)) throw new SyntaxError("The snapshot lacks a folder.");
    folders.push(folder);
  }
  const [root, another] = folders;
  if (!root || another) throw new SyntaxError("The snapshot is not one tree.");
  return root;
}
