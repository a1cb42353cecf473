import type { StoredMemory } from "@yantra/core";
import { fuse, queryTerms } from "@yantra/retrieval/internal";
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

/** Candidates taken from each ranking besides those asked for, since scoring reorders them. */
const SPARE_CANDIDATES = 30;

export function search(sql: Sql, { query, topK, tags, meaning }: Search): Match[] {
  const among = positionsTagged(sql, tags);
  const terms = queryTerms(query);
  const depth = topK + SPARE_CANDIDATES;
  const scan = meaning?.stored(sql, meaning.vector.length).scan(meaning.vector, depth, among);
  const also = scan?.nearest ?? [];

  let scores = searchText(sql, { terms, depth, enough: topK, among, also });
  if (meaning && scan) scores = fuse([...scores.keys(), ...also], scores, scan, meaning.weight);
  // Tags and no words ask for all that has the tags.
  else if (among && terms.size === 0) scores = new Map([...among].map((it) => [it, 1]));

  // Of two equal matches, the later is likelier to be the one that still holds.
  const ranked = [...scores].sort(([a, aScore], [b, bScore]) => bScore - aScore || b - a);
  return ranked.slice(0, topK).flatMap(([position, score]) => {
    const row = rowAt(sql, position);
    return row ? { ...toMemory(row), score } : [];
  });
}
