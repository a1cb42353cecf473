import { resolve } from "node:path";
import type { ManagedMemoryStore, MemoryRecord, StoredMemory } from "@yantra/core";
import type { Embedder } from "@yantra/retrieval";
import { openDatabase } from "./database.js";
import type { Operations } from "./operations.js";

export interface MemoryStoreOptions {
  /** The database file. It and its folders are made if they are missing. */
  readonly path: string;
  /** Adds search by meaning. Without one, search is by words alone. */
  readonly embedder?: Embedder;
  /** The share of a score that comes from vectors, from 0 to 1. Default 0.4. */
  readonly vectorWeight?: number;
  /** Hears that the embedder is down. By default that is a process warning. */
  readonly onWarning?: (message: string) => void;
}

/**
 * A store in a SQLite file, which any number of processes may share. Rejects, leaving the file as
 * it is, if it is not such a store or is of a newer format, or if the native addon is missing.
 */
export async function openMemoryStore(options: MemoryStoreOptions): Promise<ManagedMemoryStore> {
  const { embedder, vectorWeight: weight = 0.4 } = options;
  function warn(message: string): void {
    try {
      if (options.onWarning) return void options.onWarning(message);
    } catch {
      // A listener's fault must not fail a save that has succeeded.
    }
    process.emitWarning(message, "YantraWarning");
  }
  if (!(weight >= 0 && weight <= 1)) {
    throw new RangeError(`vectorWeight must be from 0 to 1, not ${weight}.`);
  }
  const path = resolve(options.path);
  const database = await openDatabase(path).catch((cause: Error) => {
    throw new Error(`Cannot open ${path}: ${cause.message.replace(/\.?$/, ".")}`, { cause });
  });

  // Most runs open the store only to learn whether to offer the tools, so the rest is loaded late.
  const closer = new AbortController();
  let loading: Promise<Operations> | undefined;
  function operations(): Promise<Operations> {
    loading ??= import("./operations.js").then(({ createOperations }) =>
      createOperations({ database, embedder, weight, warn, closing: closer.signal }),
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
