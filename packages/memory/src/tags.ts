import { tagKeys } from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";

export function addTags(sql: Sql, position: number, tags: readonly string[]): void {
  for (const key of tagKeys(tags))
    sql("INSERT OR IGNORE INTO tags VALUES (?, ?)").run(key, position);
}

export function removeTags(sql: Sql, position: number, tags: readonly string[]): void {
  for (const key of tagKeys(tags))
    sql("DELETE FROM tags WHERE key = ? AND position = ?").run(key, position);
}

/** The memories that have all of these tags. With no tag there is no filter, and so no set. */
export function positionsTagged(sql: Sql, tags: readonly string[]): Set<number> | undefined {
  const keys = tagKeys(tags);
  if (keys.length === 0) return undefined;
  const tagged = sql<number>(
    `SELECT position FROM tags WHERE key IN (SELECT value FROM json_each(?))
     GROUP BY position HAVING count(*) = ?`,
  );
  return new Set(tagged.pluck().all(JSON.stringify(keys), keys.length));
}
