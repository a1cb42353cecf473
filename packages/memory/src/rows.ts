import type { StoredMemory } from "@yantra/core";
import { type Draft, idIsTaken, lengthOf, withTags } from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";
import { addTags, removeTags } from "./tags.js";
import type { IndexChanges } from "./text-index.js";

export interface Row {
  readonly position: number;
  readonly id: string;
  readonly created_at: number;
  readonly terms: string;
  readonly source: string;
  readonly tags: string;
  readonly content: string;
}

/** Adds the memory or, if its text is there already, adds its tags to that one. */
export function keep(sql: Sql, index: IndexChanges, draft: Draft): { row: Row; isNew: boolean } {
  const same = sql<Row>("SELECT * FROM memories WHERE digest = ?").get(draft.digest);
  if (same) return { row: withMoreTags(sql, index, same, draft.tags), isNew: false };

  const { id, digest, createdAt, terms, source, content } = draft;
  if (rowWithId(sql, id)) throw idIsTaken(id);
  const tags = JSON.stringify(draft.tags);
  const { lastInsertRowid } = sql(
    `INSERT INTO memories (id, digest, created_at, length, terms, source, tags, content)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
  ).run(id, digest, createdAt, lengthOf(terms), terms, source, tags, content);
  const position = Number(lastInsertRowid);
  addTags(sql, position, draft.tags);
  index.add(position, terms);
  return {
    row: { position, id, created_at: createdAt, terms, source, tags, content },
    isNew: true,
  };
}

export function remove(sql: Sql, index: IndexChanges, { position, terms, tags }: Row): void {
  index.remove(position, terms);
  removeTags(sql, position, JSON.parse(tags));
  sql("DELETE FROM vectors WHERE position = ?").run(position);
  sql("DELETE FROM memories WHERE position = ?").run(position);
  sql("UPDATE totals SET forgotten = forgotten + 1").run();
}

export function rowWithId(sql: Sql, id: string): Row | undefined {
  return sql<Row>("SELECT * FROM memories WHERE id = ?").get(id);
}

export function rowAt(sql: Sql, position: number): Row | undefined {
  return sql<Row>("SELECT * FROM memories WHERE position = ?").get(position);
}

export function toMemory({ id, content, tags, source, created_at }: Row): StoredMemory {
  const createdAt = new Date(created_at).toISOString();
  return { id, content, tags: JSON.parse(tags), source, createdAt };
}

function withMoreTags(sql: Sql, index: IndexChanges, row: Row, more: readonly string[]): Row {
  const { position, content } = row;
  const changed = withTags({ content, tags: JSON.parse(row.tags) }, more);
  if (!changed) return row;
  const [terms, tags] = [changed.terms, JSON.stringify(changed.tags)];
  index.remove(position, row.terms);
  const update = "UPDATE memories SET length = ?, terms = ?, tags = ? WHERE position = ?";
  sql(update).run(lengthOf(terms), terms, tags, position);
  addTags(sql, position, changed.tags);
  index.add(position, terms);
  return { ...row, terms, tags };
}
