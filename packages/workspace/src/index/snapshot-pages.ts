// Snapshots in a store of contents. A folder is cut into pages, each a JSON list of rows, and a folder's row
// names its pages by their hashes. So saving a snapshot costs only the pages above what has changed.
import { createPacer } from "@yantra/core";
import type { ReadContent, State, Unkept } from "../changes/state.js";
import type { Stamp } from "../disk/stamp.js";
import {
  folderOf,
  hashOf,
  isFolder,
  isSameList,
  type SnapshotFolder,
  type SnapshotLeaf,
  type SnapshotNode,
} from "./snapshot.js";

export interface SnapshotPages {
  /** Resolves to the hash that names the whole tree. */
  save(root: SnapshotFolder): Promise<string>;
  /** Undefined if any page is missing. */
  load(hash: string): Promise<SnapshotFolder | undefined>;
}

/** A hash for a file that was copied, the pages for a folder, and the leaf's own members for all else. */
type Content =
  | string
  | readonly string[]
  | { state: State | Unkept; isLinked?: boolean; sample?: SnapshotLeaf["sample"] };

/** The two last times are given as their distance from the ctime, which is usually 0. */
type Row = [
  name: string,
  content: Content,
  ino: number,
  size: number,
  mode: number,
  isSettled: 0 | 1,
  ctimeMs: number,
  mtimeMs: number,
  bornMs: number | null,
];

const ROWS_PER_PAGE = 64;

/** It remembers what it has saved, so it must not outlive a removal from the store. */
export function createSnapshotPages(
  put: (bytes: Uint8Array) => string,
  read: ReadContent,
): SnapshotPages {
  const pagesOf = new WeakMap<SnapshotFolder, readonly string[]>();
  const pageFrom = new WeakMap<SnapshotNode, { nodes: readonly SnapshotNode[]; hash: string }>();
  const pacer = createPacer();

  async function savePage(nodes: readonly SnapshotNode[]): Promise<string> {
    const first = nodes[0] as SnapshotNode;
    const known = pageFrom.get(first);
    if (known && isSameList(known.nodes, nodes)) return known.hash;
    if (pacer.isDue()) await pacer.pause();
    const rows: Row[] = [];
    for (const node of nodes)
      rows.push(
        rowOf(
          node,
          isFolder(node) ? (pagesOf.get(node) ?? (await saveFolder(node))) : contentOf(node),
        ),
      );
    const hash = put(Buffer.from(JSON.stringify(rows)));
    pageFrom.set(first, { nodes, hash });
    return hash;
  }

  async function saveFolder(folder: SnapshotFolder): Promise<string[]> {
    const pages: string[] = [];
    const { nodes } = folder;
    for (let [start, end] = [0, 1]; end <= nodes.length; end++) {
      if (end < nodes.length && !startsPage((nodes[end] as SnapshotNode).name)) continue;
      pages.push(await savePage(nodes.slice(start, end)));
      start = end;
    }
    pagesOf.set(folder, pages);
    return pages;
  }

  async function loadPage(hash: string): Promise<SnapshotNode[] | undefined> {
    if (pacer.isDue()) await pacer.pause();
    const rows = rowsIn(hash, read);
    if (!rows) return undefined;
    const nodes: SnapshotNode[] = [];
    for (const row of rows) {
      const node = isPages(row[1]) ? await loadFolder(row, row[1]) : leafOf(row, row[1]);
      if (!node) return undefined;
      nodes.push(node);
    }
    pageFrom.set(nodes[0] as SnapshotNode, { nodes, hash });
    return nodes;
  }

  async function loadFolder(
    row: Row,
    pages: readonly string[],
  ): Promise<SnapshotFolder | undefined> {
    const nodes: SnapshotNode[] = [];
    for (const page of pages) {
      const loaded = await loadPage(page);
      if (!loaded) return undefined;
      nodes.push(...loaded);
    }
    const folder = folderOf(row[0], stampIn(row), nodes);
    pagesOf.set(folder, pages);
    return folder;
  }

  return {
    save: (root) => savePage([root]),
    load: async (hash) => (await loadPage(hash))?.find(isFolder),
  };
}

/** The hashes of a saved tree's pages and files. It passes over each page that `isKnown`, and all below it. */
export function* hashesInTree(
  hash: string,
  read: ReadContent,
  isKnown: (hash: string) => boolean,
): Generator<string> {
  if (isKnown(hash)) return;
  yield hash;
  for (const row of rowsIn(hash, read) ?? []) {
    const [, content] = row;
    if (isPages(content)) for (const page of content) yield* hashesInTree(page, read, isKnown);
    else {
      const file = typeof content === "string" ? content : hashOf(leafOf(row, content));
      if (file) yield file;
    }
  }
}

/** By the name alone, so that a new file changes only its own page. */
function startsPage(name: string): boolean {
  let sum = 0;
  for (let at = 0; at < name.length; at++) sum = Math.imul(sum ^ name.charCodeAt(at), 0x9e3779b1);
  return (sum >>> 16) % ROWS_PER_PAGE === 0;
}

const isPages = (content: Content): content is readonly string[] => Array.isArray(content);

function rowsIn(hash: string, read: ReadContent): Row[] | undefined {
  const bytes = read(hash);
  return bytes && JSON.parse(bytes.toString());
}

function contentOf(leaf: SnapshotLeaf): Content {
  const { state, isLinked, sample } = leaf;
  return (!isLinked && hashOf(leaf)) || { state, isLinked, sample };
}

function rowOf({ name, stamp }: SnapshotNode, content: Content): Row {
  const { ino, size, mode, isSettled, ctimeMs, mtimeMs, bornMs } = stamp;
  // The difference of two times that lie years apart may be rounded, which costs one more read of the file.
  return [
    name,
    content,
    ino,
    size,
    mode,
    isSettled ? 1 : 0,
    ctimeMs,
    ctimeMs - mtimeMs,
    bornMs === undefined ? null : ctimeMs - bornMs,
  ];
}

function stampIn([, , ino, size, mode, isSettled, ctimeMs, mtime, born]: Row): Stamp {
  return {
    ino,
    size,
    mode,
    mtimeMs: ctimeMs - mtime,
    ctimeMs,
    bornMs: born === null ? undefined : ctimeMs - born,
    isSettled: isSettled === 1,
  };
}

function leafOf(row: Row, content: Exclude<Content, readonly string[]>): SnapshotLeaf {
  const [name, stamp] = [row[0], stampIn(row)];
  return typeof content === "string"
    ? { name, stamp, state: { kind: "file", mode: stamp.mode, hash: content }, source: undefined }
    : { name, stamp, ...content };
}
