import { setMaxListeners } from "node:events";
import type { ManagedMemoryStore, StoredMemory } from "@yantra/core";
import type { Embedder } from "@yantra/retrieval";
import { createBestEffort, queryTerms } from "@yantra/retrieval/internal";
import type { Database } from "./database.js";
import { reindex } from "./reindex.js";
import { draftOf, keep, type Row, remove, rowWithId, toMemory } from "./rows.js";
import { type Match, type Search, search } from "./search.js";
import { withIndexChanges } from "./text-index.js";
import { exportRecords, importRecords, listMemories } from "./transfer.js";
import { createVectorCache } from "./vector-cache.js";
import { hasVector, putVector } from "./vectors.js";

export interface StoreParts {
  readonly database: Database;
  readonly embedder: Embedder | undefined;
  readonly weight: number;
  readonly warn: (message: string) => void;
  /** Aborts when the store is closed. */
  readonly closing: AbortSignal;
}

export type Operations = Omit<ManagedMemoryStore, "close">;

/** A save that has waited this long for the lock goes without its vector, to answer in time. */
const SLOW_SAVE_MS = 4000;
const VECTOR_PATIENCE_MS = 2000;

export function createOperations(parts: StoreParts): Operations {
  const { database, embedder, weight, warn, closing } = parts;
  setMaxListeners(0, closing);
  const vectors = embedder && {
    model: embedder.model,
    embed: createBestEffort(embedder, warn),
    stored: createVectorCache(embedder.model),
  };

  /** The text is safe by now, so nothing here may fail the save. */
  async function addVector({ id, position, content }: Row, signal?: AbortSignal): Promise<void> {
    if (!vectors) return;
    const { model, embed } = vectors;
    const waiting = { signal, patienceMs: VECTOR_PATIENCE_MS };
    try {
      if (await database.read((sql) => hasVector(sql, position, model), waiting)) return;
      const vector = await embed(content, "document", [signal, closing]);
      if (vector) await database.write((sql) => putVector(sql, position, model, vector), waiting);
    } catch (error) {
      if (signal?.aborted || closing.aborted) return;
      warn(`The memory ${id} was saved without its vector. ${(error as Error).message}`);
    }
  }

  async function meaningOf(query: string, signal?: AbortSignal): Promise<Search["meaning"]> {
    if (!vectors || weight === 0 || queryTerms(query).length === 0) return undefined;
    const vector = await vectors.embed(query, "query", [signal, closing]);
    return vector && { vector, weight, stored: vectors.stored };
  }

  return {
    async save({ content, tags, source = "user_saved" }, { signal } = {}): Promise<StoredMemory> {
      const started = performance.now();
      const draft = draftOf({ content, tags, source });
      const { row } = await database.write(
        (sql) => withIndexChanges(sql, (index) => keep(sql, index, draft)),
        { signal },
      );
      if (performance.now() - started < SLOW_SAVE_MS) await addVector(row, signal);
      return toMemory(row);
    },

    async search(query, { topK = 5, tags = [], signal } = {}): Promise<Match[]> {
      if (!Number.isSafeInteger(topK) || topK < 1) {
        throw new RangeError(`topK must be a whole number above 0, not ${topK}.`);
      }
      const meaning = await meaningOf(query, signal);
      return database.read((sql) => search(sql, { query, topK, tags, meaning }), { signal });
    },

    async forget(id): Promise<boolean> {
      const wasThere = await database.write((sql) => {
        const row = rowWithId(sql, id);
        if (row) withIndexChanges(sql, (index) => remove(sql, index, row));
        return row !== undefined;
      });
      if (wasThere) await database.emptyLog();
      return wasThere;
    },

    list: ({ tags = [] } = {}) => listMemories(database, tags),
    export: () => exportRecords(database),
    import: (records) => importRecords(database, records),

    async reindex(options = {}): ReturnType<Operations["reindex"]> {
      if (!embedder) throw new Error("The store has no embedder to make vectors with.");
      return reindex(database, embedder, options, closing);
    },
  };
}
