import { createPacer } from "@yantra/core";
import type { IndexedText } from "../ranking/indexed-text.js";
import { scoreTexts } from "../ranking/score-texts.js";
import { indexTerms } from "../terms/index-terms.js";
import { queryTerms } from "../terms/query-terms.js";
import { type TermCounts, weigh } from "./words.js";

export interface TextIndex {
  /** The texts that share a word with the query, the best first. A score lies between 0 and 1. */
  search(query: string): Promise<{ readonly position: number; readonly score: number }[]>;
}

/** Memory's search by words, over a list of texts that is not stored. */
export async function indexTexts(texts: readonly string[]): Promise<TextIndex> {
  const indexed: IndexedText[] = [];
  const counts = new Map<string, number>();
  const pacer = createPacer();
  for (const [position, text] of texts.entries()) {
    const terms = indexTerms(text);
    for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
    // With no time, a text is no other's neighbour, and is scored alone.
    indexed.push({ position, savedAt: Number.NaN, terms: terms.join(" "), length: terms.length });
    if (pacer.isDue()) await pacer.pause();
  }
  const averageLength = indexed.reduce((sum, { length }) => sum + length, 0) / indexed.length;
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]);
  const reader: TermCounts = {
    totals: { memories: texts.length },
    termCounts: (terms) =>
      terms.flatMap((term) => (counts.has(term) ? [[term, counts.get(term) ?? 0]] : [])),
    continuations: (starts, most) =>
      starts.map((start) =>
        commonestFirst.filter(([term]) => term !== start && term.startsWith(start)).slice(0, most),
      ),
  };
  return {
    async search(query) {
      const scores = scoreTexts(await weigh(reader, queryTerms(query)), indexed, averageLength);
      return [...scores]
        .map(([position, score]) => ({ position, score }))
        .sort((a, b) => b.score - a.score);
    },
  };
}
