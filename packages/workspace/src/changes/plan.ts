import { dirname, join } from "node:path";
import { createPacer } from "@yantra/core";
import { readFolder } from "../disk/read.js";
import { type Change, inPathOrder } from "./change.js";
import { type Found, isSameState, type State, type Unkept } from "./state.js";

export interface Plan {
  /** From what is on disk now to what is wanted. */
  readonly changes: readonly Change[];
  /** The paths where that overrides what somebody else has done since. */
  readonly conflicts: readonly string[];
  /** The folders that would go, but hold something else. */
  readonly keptFolders: readonly string[];
  /** What is in the way and cannot be kept. A plan that has any must not be applied. */
  readonly obstacles: readonly { readonly path: string; readonly why: Unkept }[];
}

/**
 * How to make these changes, one list after the other, to the workspace as it is. `look` gives
 * what is at a path. No link is followed.
 */
export async function planChanges(
  workspaceDir: string,
  steps: readonly (readonly Change[])[],
  look: (path: string) => Found,
): Promise<Plan> {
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

  const pacer = createPacer();
  for (const { path, before, after } of steps.flat()) {
    if (pacer.isDue()) await pacer.pause();
    const now = planned(path);
    const isExpected =
      typeof now !== "string" && (isSameState(now, before) || isSameState(now, after));
    if (!isExpected) conflicts.add(path);
    wanted.set(path, after);
  }

  const contents = (path: string): string[] =>
    isFolder(onDisk(path))
      ? readFolder(join(workspaceDir, path)).map(({ name }) => `${path}/${name}`)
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

  const changes: Change[] = [];
  const obstacles: { path: string; why: Unkept }[] = [];
  for (const [path, after] of wanted) {
    const before = onDisk(path);
    if (typeof before === "string") obstacles.push({ path, why: before });
    else if (!isSameState(before, after)) changes.push({ path, before, after });
  }
  return {
    changes: inPathOrder(changes),
    conflicts: [...conflicts].sort(),
    keptFolders,
    obstacles,
  };
}

const isFolder = (found: Found): boolean => typeof found === "object" && found.kind === "folder";
