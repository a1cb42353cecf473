import type { Sql } from "./database.js";

/** Replaces the memory's vector of this model. Does nothing if it has been forgotten meanwhile. */
export function putVector(sql: Sql, position: number, model: string, vector: Float32Array): void {
  const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
  sql(
    `REPLACE INTO vectors (position, model, size, vector)
     SELECT position, ?, ?, ? FROM memories WHERE position = ?`,
  ).run(model, vector.length, bytes, position);
}

export function hasVector(sql: Sql, position: number, model: string): boolean {
  const found = sql("SELECT 1 FROM vectors WHERE position = ? AND model = ?").get(position, model);
  return found !== undefined;
}

/** Each model's name and vector. */
export function vectorsAt(sql: Sql, position: number): [string, Buffer][] {
  return sql<[string, Buffer]>(
    "SELECT model, vector FROM vectors WHERE position = ? ORDER BY model",
  )
    .raw()
    .all(position);
}

/** The memories that have no vector of this model and size. */
export function positionsWithout(sql: Sql, model: string, size: number): number[] {
  return sql<number>(
    `SELECT position FROM memories
     WHERE position NOT IN (SELECT position FROM vectors WHERE model = ? AND size = ?)
     ORDER BY position`,
  )
    .pluck()
    .all(model, size);
}
