import { listOf } from "../journal-error.js";
import { type Change, isSameState, type State } from "../store/format.js";
import { type Folder, isFolder, isKept, type Leaf, type Node } from "./tree.js";

/** File systems date a file by a clock that lags a little. */
const LAG_MS = 20;

/**
 * What differs between two snapshots, each folder before its contents, and what differs but cannot
 * be undone. The first was begun at `since`.
 */
export function compare(
  first: Folder,
  second: Folder,
  since: number,
): { changes: Change[]; notCovered: string[] } {
  const changes: Change[] = [];
  const missed = new Map<string, string[]>();
  const miss = (what: string, path: string): unknown =>
    missed.get(what)?.push(path) ?? missed.set(what, [path]);
  /** The new paths of files that are older than the first snapshot, and the files that left a kept path. */
  const [arrived, left] = [new Map<string, number>(), new Set<number>()];

  function visit(path: string, before: Node | undefined, after: Node | undefined): void {
    if (before === after) return;
    const [then, now] = [stateOf(before), stateOf(after)];
    const why = whyUnkept(before) ?? whyUnkept(after);
    if (why) {
      if (hasChanged(before, after)) miss(`changes to ${why} files`, path);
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
    if (isKept(before)) left.add(before.ino);
    if (!before && isKept(after) && (after.bornMs ?? since) < since - LAG_MS)
      arrived.set(path, after.ino);
    const [olds, news] = [byName(before), byName(after)];
    for (const name of [...new Set([...olds.keys(), ...news.keys()])].sort()) {
      visit(path === "" ? name : `${path}/${name}`, olds.get(name), news.get(name));
    }
  }

  visit("", first, second);
  // An undo could not put these back where they came from, and would delete the only copy.
  const strangers = new Set([...arrived].flatMap(([path, ino]) => (left.has(ino) ? [] : path)));
  for (const path of strangers) miss("files that were moved in from where nothing is kept", path);
  return {
    changes: changes.filter(({ path }) => !strangers.has(path)),
    notCovered: [...missed].map(([what, paths]) => `${what}: ${listOf(paths)}`),
  };
}

function whyUnkept(node: Node | undefined): string | undefined {
  return node && !isFolder(node) && typeof node.state === "string" ? node.state : undefined;
}

/** For a path that was not kept on at least one side. */
function hasChanged(before: Node | undefined, after: Node | undefined): boolean {
  if (!before || !after) return true;
  // git writes there even to give its status.
  if (before.name === ".git") return false;
  const [a, b] = [before, after].map((node) => (node as Leaf).glimpse);
  return (
    Math.abs(before.ctimeMs) !== Math.abs(after.ctimeMs) ||
    (a !== undefined && b !== undefined && a !== b)
  );
}

function stateOf(node: Node | undefined): State | undefined {
  if (isKept(node)) return node.state;
  return node?.mode === undefined ? undefined : { kind: "folder", mode: node.mode };
}

function byName(node: Node | undefined): Map<string, Node> {
  return new Map(isFolder(node) ? node.nodes.map((child) => [child.name, child]) : []);
}
