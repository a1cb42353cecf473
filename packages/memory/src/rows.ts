import { createHash, randomBytes } from "node:crypto";
import { checkMemory, type StoredMemory } from "@yantra/core";
import { indexTerms } from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";
import { addTags, distinctTags, removeTags } from "./tags.js";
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

/** A checked memory, with the work done that need not be done under the lock. */
export interface Draft {
  readonly id: string;
  readonly digest: Buffer;
  readonly createdAt: number;
  readonly terms: string;
  readonly source: string;
  readonly tags: readonly string[];
  readonly content: string;
}

type Given = Pick<Draft, "content" | "source"> & Partial<Pick<Draft, "id" | "createdAt" | "tags">>;

/** Throws for a memory that cannot be kept. */
export function draftOf(given: Given): Draft {
  checkMemory(given);
  const { content, source, id = randomBytes(8).toString("hex"), createdAt = Date.now() } = given;
  const tags = distinctTags(given.tags ?? []);
  // The same text, whatever its line endings, its Unicode form and the space around it.
  const essence = content.trim().replaceAll("\r\n", "\n").normalize();
  const digest = createHash("sha256").update(essence).digest();
  return { id, digest, createdAt, terms: termsOf(content, tags), source, tags, content };
}

/** Adds the memory or, if its text is there already, adds its tags to that one. */
export function keep(sql: Sql, index: IndexChanges, draft: Draft): { row: Row; isNew: boolean } {
  const same = sql<Row>("SELECT * FROM memories WHERE digest = ?").get(draft.digest);
  if (same) return { row: withMoreTags(sql, index, same, draft.tags), isNew: false };

  const { id, digest, createdAt, terms, source, content } = draft;
  if (rowWithId(sql, id)) {
    throw new Error(
      `The id ${id} belongs to a memory with other content. Leave the id out, or forget that one.`,
    );
  }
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
  const merged = distinctTags([...JSON.parse(row.tags), ...more]);
  const tags = JSON.stringify(merged);
  if (tags === row.tags) return row;
  checkMemory({ content, tags: merged });

  const terms = termsOf(content, merged);
  index.remove(position, row.terms);
  const update = "UPDATE memories SET length = ?, terms = ?, tags = ? WHERE position = ?";
  sql(update).run(lengthOf(terms), terms, tags, position);
  addTags(sql, position, merged);
  index.add(position, terms);
  return { ...row, terms, tags };
}

function termsOf(content: string, tags: readonly string[]): string {
  return indexTerms([content, ...tags].join("\n")).join(" ");
}

function lengthOf(terms: string): number {
  return terms ? terms.split(" ").length : 0;
}
