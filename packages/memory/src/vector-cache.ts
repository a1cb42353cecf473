import type { Sql } from "./database.js";
import { createVectorTable, type VectorTable } from "./vector-table.js";

/** Gives the stored vectors of this size as they are now, whichever process saved them. */
export type VectorCache = (sql: Sql, size: number) => VectorTable;

/** Reads a model's vectors once, and from then on only the new ones. */
export function createVectorCache(model: string): VectorCache {
  let cache: { table: VectorTable; forgotten: unknown; serial: number } | undefined;
  return (sql, size) => {
    const forgotten = sql("SELECT forgotten FROM totals").pluck().get();
    if (cache?.table.size !== size)
      cache = { table: createVectorTable(size), forgotten, serial: 0 };
    if (cache.forgotten !== forgotten) {
      cache.table.keepOnly(new Set(sql<number>("SELECT position FROM vectors").pluck().all()));
      cache.forgotten = forgotten;
    }
    const fresh = sql<[number, Buffer]>(
      "SELECT position, vector FROM vectors WHERE serial > ? AND model = ? AND size = ?",
    );
    for (const [position, bytes] of fresh.raw().iterate(cache.serial, model, size)) {
      cache.table.set(position, bytes);
    }
    cache.serial = sql<number>("SELECT max(serial) FROM vectors").pluck().get() ?? 0;
    return cache.table;
  };
}
