import { isSameState, type State } from "./state.js";

/** The path is relative to the workspace. A side that is absent means that nothing was there. */
export interface Change {
  readonly path: string;
  readonly before?: State;
  readonly after?: State;
}

/** The changes that take these back. */
export function backwards(changes: readonly Change[] = []): Change[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** What these lists of changes come to, one after the other. Each folder precedes its contents. */
export function netChanges(lists: readonly (readonly Change[])[]): Change[] {
  const byPath = new Map<string, Change>();
  for (const change of lists.flat()) {
    const { before } = byPath.get(change.path) ?? change;
    byPath.set(change.path, { path: change.path, before, after: change.after });
  }
  return inPathOrder(
    [...byPath.values()].filter(({ before, after }) => !isSameState(before, after)),
  );
}

export function inPathOrder(changes: readonly Change[]): Change[] {
  return changes.toSorted((a, b) => (`${a.path}/` < `${b.path}/` ? -1 : 1));
}
