import type { ManagedMemoryStore, MemoryRecord, StoredMemory } from "@yantra/core";
import { blaming, readRecords, toRecord } from "@yantra/retrieval/internal";
import type { Database, Sql } from "./database.js";
import { keep, type Row, rowAt, toMemory } from "./rows.js";
import { positionsTagged } from "./tags.js";
import { withIndexChanges } from "./text-index.js";
import { hasVector, putVector, vectorsAt } from "./vectors.js";

const PAGE = 200;

export async function* listMemories(
  database: Database,
  tags: readonly string[],
): AsyncGenerator<StoredMemory> {
  const positions = await database.read((sql) => {
    const tagged = positionsTagged(sql, tags);
    return sql<number>("SELECT position FROM memories ORDER BY created_at DESC, position DESC")
      .pluck()
      .all()
      .filter((position) => tagged?.has(position) ?? true);
  });
  yield* inPages(database, positions, toMemory);
}

export async function* exportRecords(database: Database): AsyncGenerator<MemoryRecord> {
  const positions = await database.read((sql) =>
    sql<number>("SELECT position FROM memories ORDER BY position").pluck().all(),
  );
  yield* inPages(database, positions, (row, sql) =>
    toRecord(toMemory(row), vectorsAt(sql, row.position)),
  );
}

export async function importRecords(
  database: Database,
  records: Iterable<unknown> | AsyncIterable<unknown>,
): ReturnType<ManagedMemoryStore["import"]> {
  const incoming = await readRecords(records);
  return database.write((sql) =>
    withIndexChanges(sql, (index) => {
      let added = 0;
      for (const [at, { draft, vectors }] of incoming.entries()) {
        const { row, isNew } = blaming(at, () => keep(sql, index, draft));
        if (isNew) added++;
        for (const [model, vector] of vectors) {
          if (!hasVector(sql, row.position, model)) putVector(sql, row.position, model, vector);
        }
      }
      return { added, merged: incoming.length - added };
    }),
  );
}

/** No transaction stays open while the reader takes its time. */
async function* inPages<T>(
  database: Database,
  positions: readonly number[],
  convert: (row: Row, sql: Sql) => T,
): AsyncGenerator<T> {
  for (let at = 0; at < positions.length; at += PAGE) {
    yield* await database.read((sql) =>
      positions.slice(at, at + PAGE).flatMap((position) => {
        const row = rowAt(sql, position);
        return row ? [convert(row, sql)] : [];
      }),
    );
  }
}
