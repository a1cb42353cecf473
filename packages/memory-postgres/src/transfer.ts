import type { ManagedMemoryStore, MemoryRecord, StoredMemory } from "@yantra/core";
import { blaming, readRecords, toRecord } from "@yantra/retrieval/internal";
import type { Database, Sql } from "./database.js";
import { keep, keysOf, type Row, rowsAt, toMemory } from "./rows.js";
import { withTags } from "./text-search.js";
import { putVectors } from "./vectors.js";

const PAGE = 200;

export function listMemories(
  database: Database,
  tags: readonly string[],
): AsyncGenerator<StoredMemory> {
  return inPages(database, tags, "created_at DESC, position DESC", async (rows) =>
    rows.map(toMemory),
  );
}

export function exportRecords(database: Database): AsyncGenerator<MemoryRecord> {
  return inPages(database, [], "position", async (rows, sql, namespace) => {
    // Some servers are set to round what they print.
    await sql("SET LOCAL extra_float_digits = 3");
    const vectors = await sql<{ position: number; model: string; vector: number[] }>(
      `SELECT position, model, vector FROM yantra_vectors WHERE namespace = $1 AND position = ANY ($2) ORDER BY model COLLATE "C"`,
      [namespace, rows.map(({ position }) => position)],
    );
    return rows.map((row) =>
      toRecord(
        toMemory(row),
        vectors
          .filter((it) => it.position === row.position)
          .map(({ model, vector }) => [model, Buffer.from(Float32Array.from(vector).buffer)]),
      ),
    );
  });
}

export async function importRecords(
  database: Database,
  records: Iterable<unknown> | AsyncIterable<unknown>,
): ReturnType<ManagedMemoryStore["import"]> {
  const incoming = await readRecords(records);
  return database.write(
    async (sql, { id, lastPosition: first }) => {
      let lastPosition = first;
      for (let start = 0; start < incoming.length; start += PAGE) {
        const page = incoming.slice(start, start + PAGE);
        const kept = await keep(
          sql,
          { id, lastPosition },
          page.map(({ draft }) => draft),
          (at, work) => blaming(start + at, work),
        );
        const vectors = kept.rows.flatMap(
          ({ position }, at) => page[at]?.vectors.map((it) => [position, ...it] as const) ?? [],
        );
        await putVectors(sql, id, vectors, "keep");
        lastPosition = kept.lastPosition;
      }
      const added = lastPosition - first;
      return { added, merged: incoming.length - added };
    },
    { isPatient: true },
  );
}

/** No transaction stays open while the reader takes its time. */
async function* inPages<T>(
  database: Database,
  tags: readonly string[],
  order: string,
  convert: (rows: Row[], sql: Sql, namespace: number) => Promise<T[]>,
): AsyncGenerator<T> {
  const keys = keysOf(tags);
  const all = await database.read(
    (sql, { id }) =>
      sql<{ position: number }>(
        `SELECT position FROM yantra_memories WHERE namespace = $1 ${withTags(keys, "$2")} ORDER BY ${order}`,
        [id, keys],
      ),
    { isPatient: true },
  );
  for (let at = 0; at < all.length; at += PAGE) {
    const positions = all.slice(at, at + PAGE).map(({ position }) => position);
    yield* await database.read(async (sql, { id }) =>
      convert(await rowsAt(sql, id, positions), sql, id),
    );
  }
}
