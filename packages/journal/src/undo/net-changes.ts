import { type Change, isSameState } from "../store/format.js";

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
