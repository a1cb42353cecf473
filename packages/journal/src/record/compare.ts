import { listOf } from "../journal-error.js";
import { type Change, isSameState, type State } from "../store/format.js";
import { type Folder, isFolder, type Leaf, type Node } from "./tree.js";

/** What differs between two snapshots, each folder before its contents, and what differs but was not kept. */
export function compare(
  first: Folder,
  second: Folder,
): { changes: Change[]; notCovered: string[] } {
  const changes: Change[] = [];
  const missed = new Map<string, string[]>();

  function visit(path: string, before: Node | undefined, after: Node | undefined): void {
    if (before === after) return;
    const why = whyUnkept(before) ?? whyUnkept(after);
    if (why) {
      if (hasChanged(before, after))
        missed
          .set(why, missed.get(why) ?? [])
          .get(why)
          ?.push(path);
      return;
    }
    const [then, now] = [stateOf(before), stateOf(after)];
    if (path !== "" && !isSameState(then, now)) changes.push({ path, before: then, after: now });
    const [olds, news] = [byName(before), byName(after)];
    for (const name of [...new Set([...olds.keys(), ...news.keys()])].sort()) {
      visit(path === "" ? name : `${path}/${name}`, olds.get(name), news.get(name));
    }
  }

  visit("", first, second);
  return {
    changes,
    notCovered: [...missed].map(([why, paths]) => `changes to ${why} files: ${listOf(paths)}`),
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
  if (isFolder(node)) return { kind: "folder", mode: node.mode };
  return typeof node?.state === "object" ? node.state : undefined;
}

function byName(node: Node | undefined): Map<string, Node> {
  return new Map(isFolder(node) ? node.nodes.map((child) => [child.name, child]) : []);
}
