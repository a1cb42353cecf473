export interface NestedCall<Call> {
  readonly call: Call;
  /** How many of its ancestors are in the list. */
  readonly depth: number;
}

/** Keeps the order given, except that a call's children come right below it. Of two with one id, the later counts. */
export function nestCalls<Call extends { readonly id: string; readonly parentId?: string }>(
  calls: readonly Call[],
): NestedCall<Call>[] {
  const byId = new Map(calls.map((call) => [call.id, call]));
  const children = new Map<string | undefined, Call[]>();
  for (const call of byId.values()) {
    const parent = byId.get(call.parentId ?? "")?.id;
    const siblings = children.get(parent) ?? [];
    siblings.push(call);
    children.set(parent, siblings);
  }
  const rows: NestedCall<Call>[] = [];
  function addChildrenOf(parent: string | undefined, depth: number): void {
    for (const call of children.get(parent) ?? []) {
      rows.push({ call, depth });
      addChildrenOf(call.id, depth + 1);
    }
  }
  addChildrenOf(undefined, 0);
  return rows;
}
