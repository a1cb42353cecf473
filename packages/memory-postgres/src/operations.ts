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
import { keep, keysOf, type Row, remove, rowsAt, toMemory } from "./rows.js";
import { type Match, search } from "./search.js";
import { exportRecords, importRecords, listMemories } from "./transfer.js";
import { indexVectors, putVectors } from "./vectors.js";

export function createOperations(
  database: Database,
  settings: StoreSettings,
): Omit<ManagedMemoryStore, "close"> {
  const meaning = createMeaning(settings);
  const model = meaning?.model ?? "";
  const triedSizes = new Set<number>();

  const index = (size: number, isPatient: boolean): Promise<void> =>
    indexVectors(database, size, isPatient).catch(({ message }: Error) =>
      settings.warn(
        `Memory's vectors have no index, so search is slower. ${message} \`yantra memory reindex\` tries again.`,
      ),
    );

  async function addVector(row: Row, signal?: AbortSignal): Promise<void> {
    const has = (): Promise<boolean> =>
      database.read(async (sql, { id }) => {
        const found = await sql(
          "SELECT FROM yantra_vectors WHERE namespace = $1 AND position = $2 AND model = $3",
          [id, row.position, model],
        );
        return found.length > 0;
      });
    async function put(vector: Float32Array): Promise<void> {
      await shelf.put(model, [[row.position, vector]]);
      if (triedSizes.has(vector.length)) return;
      triedSizes.add(vector.length);
      await index(vector.length, false);
    }
    await meaning?.addTo(row, { has, put }, signal);
  }

  const shelf: VectorShelf = {
    async positionsWithout(name, size): Promise<number[]> {
      const rows = await database.read(
        (sql, { id }) =>
          sql<{ position: number }>(
            `SELECT position FROM yantra_memories AS m WHERE namespace = $1 AND NOT EXISTS (
               SELECT FROM yantra_vectors WHERE namespace = $1 AND position = m.position AND model = $2 AND size = $3)
             ORDER BY position`,
            [id, name, size],
          ),
        { isPatient: true },
      );
      return rows.map(({ position }) => position);
    },
    textsAt: (positions) => database.read((sql, { id }) => rowsAt(sql, id, positions)),
    put: (name, vectors) =>
      database.write((sql, { id }) =>
        putVectors(
          sql,
          id,
          vectors.map(([position, vector]) => [position, name, vector]),
          "replace",
        ),
      ),
  };

  return {
    async save({ content, tags, source = "user_saved" }, { signal } = {}): Promise<StoredMemory> {
      const started = performance.now();
      const draft = draftOf({ content, tags, source });
      const { rows } = await database.write((sql, namespace) => keep(sql, namespace, [draft]), {
        signal,
      });
      const row = rows[0] as Row;
      if (performance.now() - started < SLOW_SAVE_MS) await addVector(row, signal);
      return toMemory(row);
    },

    async search(query, { topK = 5, tags = [], signal } = {}): Promise<Match[]> {
      const keys = keysOf(tags);
      const vector = await meaning?.ofQuery(query, signal);
      const asked = { query, topK, meaning: vector && { model, vector, weight: settings.weight } };
      return database.read((sql, namespace) => search(sql, { namespace, tags: keys }, asked), {
        signal,
      });
    },

    forget: (id) => database.write((sql, namespace) => remove(sql, namespace.id, id)),
    list: ({ tags = [] } = {}) => listMemories(database, tags),
    export: () => exportRecords(database),
    import: (records) => importRecords(database, records),

    async reindex(options): ReturnType<ManagedMemoryStore["reindex"]> {
      const outcome = await reindex(shelf, settings, options);
      const sizes = await database.read(
        (sql, { id }) =>
          sql<{ size: number }>(
            "SELECT DISTINCT size FROM yantra_vectors WHERE namespace = $1 AND model = $2",
            [id, model],
          ),
        { isPatient: true },
      );
      for (const { size } of sizes) await index(size, true);
      return outcome;
    },
  };
}
