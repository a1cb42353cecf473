import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Unkept } from "../disk-state.js";
import { JournalError } from "../journal-error.js";
import { type Change, isSameState, type State } from "../store/format.js";
import { inPathOrder } from "./net-changes.js";

export interface Plan {
  /** From what is on disk now to what is wanted. */
  readonly changes: readonly Change[];
  /** The paths where that overrides what somebody else has done since. */
  readonly conflicts: readonly string[];
  /** The folders that would go, but hold something else. */
  readonly keptFolders: readonly string[];
}

export type Found = State | Unkept | undefined;

/**
 * How to make these changes, one list after the other, to the workspace as it is. `look` gives
 * what is at a path. No link is followed.
 */
export function plan(
  workspaceDir: string,
  steps: readonly (readonly Change[])[],
  look: (path: string) => Found,
): Plan {
  const found = new Map<string, Found>([[".", { kind: "folder", mode: 0 }]]);
  function onDisk(path: string): Found {
    if (!found.has(path)) {
      found.set(path, isFolder(onDisk(dirname(path))) ? look(path) : undefined);
    }
    return found.get(path);
  }
  const wanted = new Map<string, State | undefined>();
  const planned = (path: string): Found => (wanted.has(path) ? wanted.get(path) : onDisk(path));
  const conflicts = new Set<string>();

  for (const { path, before, after } of steps.flat()) {
    const now = planned(path);
    const isExpected =
      typeof now !== "string" && (isSameState(now, before) || isSameState(now, after));
    if (!isExpected) conflicts.add(path);
    wanted.set(path, after);
  }

  const contents = (path: string): string[] =>
    isFolder(onDisk(path))
      ? readdirSync(join(workspaceDir, path)).map((name) => `${path}/${name}`)
      : [];
  const keptFolders: string[] = [];
  function clearOut(folder: string): void {
    for (const path of contents(folder)) {
      if (planned(path) !== undefined) conflicts.add(path);
      wanted.set(path, undefined);
      clearOut(path);
    }
  }
  for (const [path, state] of [...wanted].sort(([a], [b]) => b.length - a.length)) {
    if (state === undefined && contents(path).some((inner) => planned(inner) !== undefined)) {
      wanted.delete(path);
      keptFolders.push(path);
    } else if (state !== undefined && state.kind !== "folder") clearOut(path);
  }
  for (const [path, state] of [...wanted]) {
    for (let above = dirname(path); state && !isFolder(planned(above)); above = dirname(above)) {
      if (planned(above) !== undefined) conflicts.add(above);
      wanted.set(above, { kind: "folder", mode: 0o755 });
    }
  }

  const changes = [...wanted].flatMap(([path, after]): Change | [] => {
    const before = onDisk(path);
    if (typeof before !== "string")
      return isSameState(before, after) ? [] : { path, before, after };
    const problem = `${JSON.stringify(path)} is now ${before === "special" ? "not a regular file" : before}, so no copy of it can be kept. Move it away first.`;
    throw new JournalError("conflict", `Nothing was changed: ${problem}`, [path]);
  });
  return { changes: inPathOrder(changes), conflicts: [...conflicts].sort(), keptFolders };
}

const isFolder = (found: Found): boolean => typeof found === "object" && found.kind === "folder";
