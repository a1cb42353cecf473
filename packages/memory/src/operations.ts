import type { ManagedMemoryStore, StoredMemory } from "@yantra/core";
import {
  createMeaning,
  draftOf,
  reindex,
  SLOW_SAVE_MS,
  type StoreSettings,
  type VectorShelf,
} from "@yantra/retrieval/internal";
import type { Database } from "./database.js";
import { keep, type Row, remove, rowAt, rowWithId, toMemory } from "./rows.js";
import { type Match, search } from "./search.js";
import { withIndexChanges } from "./text-index.js";
import { exportRecords, importRecords, listMemories } from "./transfer.js";
import { createVectorCache } from "./vector-cache.js";
import { hasVector, positionsWithout, putVector } from "./vectors.js";

export type Operations = Omit<ManagedMemoryStore, "close">;

const VECTOR_PATIENCE_MS = 2000;

export function createOperations(database: Database, settings: StoreSettings): Operations {
  const meaning = createMeaning(settings);
  const model = meaning?.model ?? "";
  const stored = createVectorCache(model);

  async function addVector(row: Row, signal?: AbortSignal): Promise<void> {
    const waiting = { signal, patienceMs: VECTOR_PATIENCE_MS };
    const has = (): Promise<boolean> =>
      database.read((sql) => hasVector(sql, row.position, model), waiting);
    const put = (vector: Float32Array): Promise<void> =>
      database.write((sql) => putVector(sql, row.position, model, vector), waiting);
    await meaning?.addTo(row, { has, put }, signal);
  }

  const shelf: VectorShelf = {
    positionsWithout: (...args) => database.read((sql) => positionsWithout(sql, ...args)),
    textsAt: (positions) => database.read((sql) => positions.flatMap((it) => rowAt(sql, it) ?? [])),
    put: (name, vectors) =>
      database.write((sql) => {
        for (const [position, vector] of vectors) putVector(sql, position, name, vector);
      }),
  };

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
      const vector = await meaning?.ofQuery(query, signal);
      const asked = {
        query,
        topK,
        tags,
        meaning: vector && { vector, weight: settings.weight, stored },
      };
      return database.read((sql) => search(sql, asked), { signal });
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
    reindex: (options) => reindex(shelf, settings, options),
  };
}
