// What a snapshot of a repository's own folder means. Two snapshots that differ in most files, as they do
// around `git gc`, may mean the same.
import type { ReadContent } from "../changes/state.js";
import {
  hashOf,
  isFolder,
  nodeAt,
  type SnapshotFolder,
  type SnapshotNode,
} from "../index/snapshot.js";
import { stagedDigest } from "./git-index.js";

/** Of the repository itself, or of a submodule or a worktree in it. */
export interface GitDirState {
  readonly folder: SnapshotFolder;
  /** HEAD, each ref by its full name, `index`, and the signs of a merge or a rebase under way. */
  readonly values: ReadonlyMap<string, string>;
}

/** By their paths within the repository's folder, each with a trailing slash. Its own is "". */
export type RepositoryState = ReadonlyMap<string, GitDirState>;

/** The value of an index that git could not read. */
export const DAMAGED = "damaged";

/** The stash's log is the list of stashes. */
const MEANINGFUL_FILES = [
  "logs/refs/stash",
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "BISECT_LOG",
  "rebase-merge/done",
  "rebase-apply/next",
  "sequencer/todo",
  "reftable/tables.list",
];

export interface RepositoryReader {
  stateOf(repository: SnapshotFolder | undefined): RepositoryState;
  textOf(node: SnapshotNode | undefined): string | undefined;
}

export function createRepositoryReader(read: ReadContent): RepositoryReader {
  const digests = new WeakMap<SnapshotNode, string>();
  function bytesOf(node: SnapshotNode | undefined): Buffer | undefined {
    const hash = hashOf(node);
    return hash === undefined ? undefined : read(hash);
  }
  const textOf = (node: SnapshotNode | undefined): string | undefined => bytesOf(node)?.toString();

  function valuesIn(folder: SnapshotFolder): Map<string, string> {
    const values = new Map<string, string>();
    for (const [, id = "", name = ""] of (textOf(nodeAt(folder, "packed-refs")) ?? "").matchAll(
      /^([\da-f]{40,64}) (.+)$/gm,
    ))
      values.set(name, id);
    function addLoose(path: string, node: SnapshotNode | undefined): void {
      if (isFolder(node)) for (const inner of node.nodes) addLoose(`${path}/${inner.name}`, inner);
      else if (node && !path.endsWith(".lock")) values.set(path, textOf(node)?.trim() ?? "");
    }
    for (const name of ["HEAD", "refs"]) addLoose(name, nodeAt(folder, name));
    for (const path of MEANINGFUL_FILES) {
      const hash = hashOf(nodeAt(folder, path));
      if (hash) values.set(path, hash);
    }
    const index = nodeAt(folder, "index");
    if (index) {
      const digest =
        digests.get(index) ?? stagedDigest(bytesOf(index) ?? Buffer.alloc(0)) ?? DAMAGED;
      digests.set(index, digest);
      values.set("index", digest);
    }
    return values;
  }

  function stateOf(repository: SnapshotFolder | undefined): RepositoryState {
    const state = new Map<string, GitDirState>();
    function search(prefix: string, folder: SnapshotFolder): void {
      const isGitDir = prefix === "" || nodeAt(folder, "HEAD") !== undefined;
      if (isGitDir) state.set(prefix, { folder, values: valuesIn(folder) });
      for (const inner of folder.nodes) {
        if (
          isFolder(inner) &&
          (!isGitDir || inner.name === "modules" || inner.name === "worktrees")
        )
          search(`${prefix}${inner.name}/`, inner);
      }
    }
    if (repository) search("", repository);
    return state;
  }
  return { stateOf, textOf };
}

/** The names of what differs, such as `refs/heads/main` or `modules/lib/HEAD`. */
export function differencesOf(a: RepositoryState, b: RepositoryState): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].flatMap((prefix) => {
    const [then, now] = [a.get(prefix)?.values, b.get(prefix)?.values];
    return [...new Set([...(then?.keys() ?? []), ...(now?.keys() ?? [])])]
      .filter((name) => then?.get(name) !== now?.get(name))
      .map((name) => prefix + name);
  });
}

/** The commit that HEAD leads to, where this folder knows it. */
export function tipOf({ values }: GitDirState): string | undefined {
  const head = values.get("HEAD");
  return head?.startsWith("ref: ") ? values.get(head.slice("ref: ".length)) : head;
}

const STORAGE =
  /^((objects|refs|logs|reftable|modules|worktrees|sequencer|rr-cache|rebase-\w+)(\/|$)|(packed-refs|index|sharedindex\.\w+|shallow|gc\.(log|pid)|[A-Z_]+|commondir|gitdir|locked|info|info\/refs|.*\.lock)$)/;

/**
 * For a repository in any of these states, tells whether a path within its folder is git's storage, which only
 * works as a whole. All else, such as the config, a hook or an LFS file, is taken back one by one.
 */
export function storageCheck(states: readonly RepositoryState[]): (path: string) => boolean {
  const prefixes = [...new Set(states.flatMap((it) => [...it.keys()]))].sort(
    (a, b) => b.length - a.length,
  );
  return (path) => STORAGE.test(path.slice(prefixes.find((it) => path.startsWith(it))?.length));
}
