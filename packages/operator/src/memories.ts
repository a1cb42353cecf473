import type { CorrectableMemoryStore, Operator } from "@yantra/core";
import { DEFAULT_LIMIT } from "./calls.js";
import { OperatorError } from "./operator-error.js";

type Memories = Pick<Operator, "memories" | "memoryHistory" | "forgetMemory" | "restoreMemory">;

/** The store is opened when it is first needed, and again after a failure. */
export function memoriesIn(
  open: () => Promise<CorrectableMemoryStore>,
): Memories & { close(): Promise<void> } {
  let opened: Promise<CorrectableMemoryStore> | undefined;
  function store(): Promise<CorrectableMemoryStore> {
    opened ??= open().catch(({ message }: Error) => {
      opened = undefined;
      throw new OperatorError("no_memory", message);
    });
    return opened;
  }
  const unknown = (what: string, id: string): Error =>
    new OperatorError("not_found", `No ${what} has the id ${JSON.stringify(id)}.`);

  return {
    memories: async ({ search = "", limit = DEFAULT_LIMIT } = {}) =>
      search.trim()
        ? (await store()).search(search, { topK: limit })
        : first(limit, (await store()).list()),
    memoryHistory: async ({ limit = DEFAULT_LIMIT } = {}) =>
      first(limit, (await store()).history()),
    async forgetMemory(id): Promise<void> {
      if (!(await (await store()).forget(id))) throw unknown("memory", id);
    },
    async restoreMemory(id): Promise<void> {
      if (!(await (await store()).restore(id))) throw unknown("memory in the history", id);
    },
    close: async () => (await opened?.catch(() => undefined))?.close(),
  };
}

async function first<T>(count: number, all: AsyncIterable<T>): Promise<T[]> {
  const found: T[] = [];
  for await (const it of all) if (found.push(it) >= count) break;
  return found;
}
