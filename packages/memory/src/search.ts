import type { StoredMemory } from "@yantra/core";
import { depthFor, fuse, queryTerms } from "@yantra/retrieval/internal";
import type { Sql } from "./database.js";
import { rowAt, toMemory } from "./rows.js";
import { positionsTagged } from "./tags.js";
import { searchText } from "./text-index.js";
import type { VectorCache } from "./vector-cache.js";

export interface Search {
  readonly query: string;
  readonly topK: number;
  readonly tags: readonly string[];
  readonly meaning?: {
    readonly vector: Float32Array;
    readonly weight: number;
    readonly stored: VectorCache;
  };
}

export type Match = StoredMemory & { readonly score: number };

export function search(sql: Sql, { query, topK, tags, meaning }: Search): Match[] {
  const among = positionsTagged(sql, tags);
  const terms = queryTerms(query);
  const depth = depthFor(topK);
  const scan = meaning?.stored(sql, meaning.vector.length).scan(meaning.vector, depth, among);
  const also = scan?.nearest ?? [];

  let scores = searchText(sql, { terms, depth, enough: topK, among, also });
  if (meaning && scan) scores = fuse([...scores.keys(), ...also], scores, scan, meaning.weight);
  // Tags and no words ask for all that has the tags.
  else if (among && terms.length === 0) scores = new Map([...among].map((it) => [it, 1]));

  return best(sql, scores, topK).flatMap((position) => {
    const score = scores.get(position) ?? 0;
    const row = rowAt(sql, position);
    return row ? { ...toMemory(row), score } : [];
  });
}

/** Of two equal matches, the newer is likelier to be the one that still holds. */
function best(sql: Sql, scores: ReadonlyMap<number, number>, count: number): number[] {
  const scoreOf = (position: number): number => scores.get(position) ?? 0;
  const lowest = [...scores.values()].sort((a, b) => b - a)[count - 1] ?? 0;
  const contenders = [...scores.keys()].filter((position) => scoreOf(position) >= lowest);
  return sql<number>(
    `SELECT position FROM memories WHERE position IN (SELECT value FROM json_each(?))
     ORDER BY created_at DESC, position DESC`,
  )
    .pluck()
    .all(JSON.stringify(contenders))
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, count);
}
