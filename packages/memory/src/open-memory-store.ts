import { resolve } from "node:path";
import type { ManagedMemoryStore, MemoryRecord, StoredMemory } from "@yantra/core";
import type { RetrievalOptions } from "@yantra/retrieval";
import { storeSettings } from "@yantra/retrieval/internal-settings";
import { openDatabase } from "./database.js";
import type { Operations } from "./operations.js";

export interface MemoryStoreOptions extends RetrievalOptions {
  /** The database file. It and its folders are made if they are missing. */
  readonly path: string;
}

/**
 * A store in a SQLite file, which any number of processes may share. Rejects, leaving the file as
 * it is, if it is not such a store or is of a newer format, or if the native addon is missing.
 */
export async function openMemoryStore(options: MemoryStoreOptions): Promise<ManagedMemoryStore> {
  const closer = new AbortController();
  const settings = storeSettings(options, closer.signal);
  const path = resolve(options.path);
  const database = await openDatabase(path).catch((cause: Error) => {
    throw new Error(`Cannot open ${path}: ${cause.message.replace(/\.?$/, ".")}`, { cause });
  });

  // Most runs open the store only to learn whether to offer the tools, so the rest is loaded late.
  let loading: Promise<Operations> | undefined;
  function operations(): Promise<Operations> {
    loading ??= import("./operations.js").then(({ createOperations }) =>
      createOperations(database, settings),
    );
    return loading;
  }

  return {
    save: async (memory, options) => (await operations()).save(memory, options),
    search: async (query, options) => (await operations()).search(query, options),
    forget: async (id) => (await operations()).forget(id),
    import: async (records) => (await operations()).import(records),
    reindex: async (options) => (await operations()).reindex(options),
    async *list(options): AsyncGenerator<StoredMemory> {
      yield* (await operations()).list(options);
    },
    async *export(): AsyncGenerator<MemoryRecord> {
      yield* (await operations()).export();
    },
    async close(): Promise<void> {
      closer.abort(new Error("The memory store is closed."));
      database.close();
    },
  };
}
