import { dirname, join } from "node:path";
import { createPacer } from "@yantra/core";
import { readFolder } from "../disk/read.js";
import { type Change, inPathOrder } from "./change.js";
import { isParked } from "./parking.js";
import { type Found, isFolderState, isSameState, type State, type Unkept } from "./state.js";

export interface Plan {
  /** From what is on disk now to what is wanted. */
  readonly changes: readonly Change[];
  /** The paths where that overrides what somebody else has done since. */
  readonly conflicts: readonly string[];
  /** The folders that would go, but hold something else. */
  readonly keptFolders: readonly string[];
  /** What is in the way and cannot be kept. A plan that has any must not be applied. */
  readonly obstacles: readonly { readonly path: string; readonly why: Unkept }[];
  /** Where something that is not kept should be moved back to, but is no longer to be found. */
  readonly unreachable: readonly string[];
}

/** What is at a path, relative to the workspace. */
export type Look = (path: string) => Promise<Found>;

/** How to make these changes, one list after the other, to the workspace as it is. No link is followed. */
export async function planChanges(
  workspaceDir: string,
  steps: readonly (readonly Change[])[],
  look: Look,
): Promise<Plan> {
  const pacer = createPacer();
  const found = new Map<string, Found>([[".", { kind: "folder", mode: 0 }]]);
  async function onDisk(path: string): Promise<Found> {
    if (pacer.isDue()) await pacer.pause();
    if (!found.has(path))
      found.set(path, isFolderState(await onDisk(dirname(path))) ? await look(path) : undefined);
    return found.get(path);
  }
  const wanted = new Map<string, State | undefined>();
  const planned = async (path: string): Promise<Found> =>
    wanted.has(path) ? wanted.get(path) : onDisk(path);
  const conflicts = new Set<string>();

  for (const { path, before, after } of steps.flat()) {
    const now = await planned(path);
    const isExpected =
      typeof now !== "string" && (isSameState(now, before) || isSameState(now, after));
    if (!isExpected) conflicts.add(path);
    wanted.set(path, after);
  }

  const atHand = new Set([...found].flatMap(([path, it]) => (wanted.has(path) && idOf(it)) || []));
  const unreachable: string[] = [];
  for (const [path, state] of wanted) {
    const id = idOf(state);
    if (!id || atHand.has(id) || isParked(workspaceDir, id)) continue;
    unreachable.push(path);
    wanted.delete(path);
  }

  const contents = async (path: string): Promise<string[]> =>
    isFolderState(await onDisk(path))
      ? readFolder(join(workspaceDir, path)).map(({ name }) => `${path}/${name}`)
      : [];
  async function holdsAnything(folder: string): Promise<boolean> {
    for (const path of await contents(folder)) if ((await planned(path)) !== undefined) return true;
    return false;
  }
  async function clearOut(folder: string): Promise<void> {
    for (const path of await contents(folder)) {
      if ((await planned(path)) !== undefined) conflicts.add(path);
      wanted.set(path, undefined);
      await clearOut(path);
    }
  }
  const keptFolders: string[] = [];
  for (const [path, state] of [...wanted].sort(([a], [b]) => b.length - a.length)) {
    if (state === undefined && (await holdsAnything(path))) {
      wanted.delete(path);
      keptFolders.push(path);
    } else if (state !== undefined && state.kind !== "folder") await clearOut(path);
  }
  for (const [path, state] of [...wanted]) {
    for (
      let above = dirname(path);
      state && !isFolderState(await planned(above));
      above = dirname(above)
    ) {
      if ((await planned(above)) !== undefined) conflicts.add(above);
      wanted.set(above, { kind: "folder", mode: 0o755 });
    }
  }

  const destined = new Set([...wanted.values()].map(idOf));
  const changes: Change[] = [];
  const obstacles: { path: string; why: Unkept }[] = [];
  for (const [path, after] of wanted) {
    const before = await onDisk(path);
    if (typeof before === "string") obstacles.push({ path, why: before });
    else if (before?.kind === "unkept" && !destined.has(before.id))
      obstacles.push({ path, why: before.why });
    else if (!isSameState(before, after)) changes.push({ path, before, after });
  }
  return {
    changes: inPathOrder(changes),
    conflicts: [...conflicts].sort(),
    keptFolders,
    obstacles,
    unreachable,
  };
}

const idOf = (found: Found): string | undefined =>
  typeof found === "object" && found.kind === "unkept" ? found.id : undefined;
