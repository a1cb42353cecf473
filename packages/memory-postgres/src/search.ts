import type { StoredMemory } from "@yantra/core";
import {
  depthFor,
  fuse,
  type IndexedText,
  neighboursOf,
  queryTerms,
  scoreTexts,
} from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";
import { ROW, type Row, rowsAt, toMemory } from "./rows.js";
import { type Filter, textCandidates, weigh, withTags } from "./text-search.js";
import { compare } from "./vectors.js";

export interface Search {
  readonly query: string;
  readonly topK: number;
  readonly meaning:
    | { readonly model: string; readonly vector: Float32Array; readonly weight: number }
    | undefined;
}

export type Match = StoredMemory & { readonly score: number };

/** PostgreSQL picks the candidates, and they are scored as the SQLite store scores its own. */
export async function search(
  sql: Sql,
  filter: Filter,
  { query, topK, meaning }: Search,
): Promise<Match[]> {
  const { namespace, tags } = filter;
  const [depth, terms] = [depthFor(topK), queryTerms(query)];
  if (terms.length === 0) return tags.length > 0 ? newestTagged(sql, filter, topK) : [];

  const weighted = await weigh(sql, namespace, terms);
  const found = await textCandidates(sql, filter, weighted, depth, topK);
  const compared = meaning && (await compare(sql, filter, meaning, depth));
  const nearest = compared?.nearest ?? [];
  const texts = await sql<IndexedText & { isWanted: boolean }>(
    `SELECT position, created_at::float8 AS "savedAt", terms, length, tag_keys @> $3 AS "isWanted"
     FROM yantra_memories WHERE namespace = $1 AND position = ANY ($2)`,
    [namespace.id, [...found, ...nearest, ...neighboursOf(found, topK)], tags],
  );

  const wanted = texts.filter(({ isWanted }) => isWanted);
  let scores = scoreTexts(weighted, texts, namespace.terms / namespace.memories);
  if (meaning && compared) {
    const positions = [...scores.keys(), ...nearest];
    scores = fuse(positions, scores, await compared.similarities(positions), meaning.weight);
  }
  const scoreOf = ({ position }: { position: number }): number => scores.get(position) ?? 0;
  // Of two equal matches, the newer is likelier to be the one that still holds.
  const best = wanted
    .filter(scoreOf)
    .sort((a, b) => scoreOf(b) - scoreOf(a) || b.savedAt - a.savedAt || b.position - a.position)
    .slice(0, topK);
  const rows = await rowsAt(
    sql,
    namespace.id,
    best.map(({ position }) => position),
  );
  return rows.map((row) => ({ ...toMemory(row), score: scoreOf(row) }));
}

/** Tags and no words ask for all that has the tags. */
async function newestTagged(sql: Sql, { namespace, tags }: Filter, topK: number): Promise<Match[]> {
  const rows = await sql<Row>(
    `SELECT ${ROW} FROM yantra_memories WHERE namespace = $1 ${withTags(tags, "$2")} ORDER BY created_at DESC, position DESC LIMIT $3`,
    [namespace.id, tags, topK],
  );
  return rows.map((row) => ({ ...toMemory(row), score: 1 }));
}
