import type { Sql } from "./database.js";

/** Each tag once, on one line, in its first spelling. */
export function distinctTags(tags: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const tag of tags.map((it) => it.replace(/\s+/g, " ").trim())) {
    if (tag && !byKey.has(keyOf(tag))) byKey.set(keyOf(tag), tag);
  }
  return [...byKey.values()];
}

export function addTags(sql: Sql, position: number, tags: readonly string[]): void {
  for (const tag of tags) sql("INSERT OR IGNORE INTO tags VALUES (?, ?)").run(keyOf(tag), position);
}

export function removeTags(sql: Sql, position: number, tags: readonly string[]): void {
  for (const tag of tags) {
    sql("DELETE FROM tags WHERE key = ? AND position = ?").run(keyOf(tag), position);
  }
}

/** The memories that have all of these tags. With no tag there is no filter, and so no set. */
export function positionsTagged(sql: Sql, tags: readonly string[]): Set<number> | undefined {
  if (!Array.isArray(tags)) throw new TypeError('The tags must be a list, such as ["a", "b"].');
  const keys = distinctTags(tags).map(keyOf);
  if (keys.length === 0) return undefined;
  const tagged = sql<number>(
    `SELECT position FROM tags WHERE key IN (SELECT value FROM json_each(?))
     GROUP BY position HAVING count(*) = ?`,
  );
  return new Set(tagged.pluck().all(JSON.stringify(keys), keys.length));
}

function keyOf(tag: string): string {
  return tag.normalize().toLowerCase();
}
