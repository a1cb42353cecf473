import type { CallEntry } from "@yantra/client";

export interface Row {
  readonly call: CallEntry;
  /** How many of its ancestors are in the list. */
  readonly depth: number;
}

/** Keeps the order given, except that a call's children come right below it. */
export function arrangeRows(calls: readonly CallEntry[]): Row[] {
  // A call that has just ended may be there twice, as running and as logged. The later one counts.
  const byId = new Map(calls.map((call) => [call.id, call]));
  const children = new Map<string | undefined, CallEntry[]>();
  for (const call of byId.values()) {
    const parent = byId.get(call.parentId ?? "")?.id;
    const siblings = children.get(parent) ?? [];
    siblings.push(call);
    children.set(parent, siblings);
  }
  const rows: Row[] = [];
  function addChildrenOf(parent: string | undefined, depth: number): void {
    for (const call of children.get(parent) ?? []) {
      rows.push({ call, depth });
      addChildrenOf(call.id, depth + 1);
    }
  }
  addChildrenOf(undefined, 0);
  return rows;
}
