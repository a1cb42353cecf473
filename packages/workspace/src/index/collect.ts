import { isDeepStrictEqual } from "node:util";
import { createPacer } from "@yantra/core";
import type { IndexEntry } from "./entry.js";
import type { WorkspaceIndex } from "./workspace-index.js";

/** What one folder adds to a search, and which of its subfolders to search next. */
export interface FolderFindings<T, Context> {
  readonly found: readonly T[];
  readonly enter: readonly (readonly [IndexEntry, Context])[];
}

export type Collector<T, Context> = (
  index: WorkspaceIndex,
  root: IndexEntry,
  context: Context,
) => Promise<readonly T[]>;

/**
 * Returns a function that searches a tree, visiting only the folders that have changed since its last
 * search. `visit` must give the same answer for the same entries and an equal context. `entries` is
 * undefined for a folder that cannot be listed.
 */
export function createCollector<T, Context>(
  visit: (
    folder: IndexEntry,
    entries: readonly IndexEntry[] | undefined,
    context: Context,
  ) => FolderFindings<T, Context>,
): Collector<T, Context> {
  const results = new WeakMap<IndexEntry, { context: Context; found: readonly T[] }>();

  function remembered(folder: IndexEntry, context: Context): readonly T[] | undefined {
    const result = results.get(folder);
    return result && (result.context === context || isDeepStrictEqual(result.context, context))
      ? result.found
      : undefined;
  }

  return async (index, root, rootContext) => {
    const pacer = createPacer();
    async function search(folder: IndexEntry, context: Context): Promise<readonly T[]> {
      if (pacer.isDue()) await pacer.pause();
      const { found: own, enter } = visit(folder, index.list(folder)?.entries, context);
      const found = [...own];
      for (const [inner, innerContext] of enter) {
        for (const item of remembered(inner, innerContext) ?? (await search(inner, innerContext)))
          found.push(item);
      }
      results.set(folder, { context, found });
      return found;
    }
    return remembered(root, rootContext) ?? search(root, rootContext);
  };
}
