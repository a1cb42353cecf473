import type { WeightedQuery } from "./weigh-query.js";

export interface IndexedText {
  /** Its place in the order of saving. */
  readonly position: number;
  /** In milliseconds. */
  readonly savedAt: number;
  /** From `indexTerms`, joined by spaces. */
  readonly terms: string;
  /** How many terms that is. */
  readonly length: number;
}

// BM25, with the parameters that Anserini has as its defaults.
const K1 = 0.9;
const B = 0.4;

/** How many places before and after a text its context goes. */
export const CONTEXT_REACH = 2;
const CONTEXT_WEIGHT = 0.25;
const CONTEXT_MS = 60 * 60 * 1000;

/**
 * A score above 0 and below 1, by position, for each text that matches.
 *
 * A note often leans on one saved just before or after it, as an answer leans on its question. So a
 * text gets part of the credit for terms that it lacks and its neighbours have. It must match
 * something itself, which keeps a fact from being found only because of what it stands next to.
 */
export function scoreTexts(
  query: WeightedQuery,
  texts: readonly IndexedText[],
  averageLength: number,
): Map<number, number> {
  const marked = new Map(
    texts.map((text) => [text.position, { text, marks: marksOf(text, query, averageLength) }]),
  );
  const scores = new Map<number, number>();
  for (const [position, { text, marks }] of marked) {
    if (!marks.some((mark) => mark > 0)) continue;
    let best = marks;
    for (let near = position - CONTEXT_REACH; near <= position + CONTEXT_REACH; near++) {
      const other = marked.get(near);
      if (!other || Math.abs(other.text.savedAt - text.savedAt) > CONTEXT_MS) continue;
      best = best.map((mark, at) => Math.max(mark, CONTEXT_WEIGHT * (other.marks[at] ?? 0)));
    }
    const share = best.reduce((sum, mark) => sum + mark, 0) / query.fullMarks;
    // On one scale for all queries, so that the best of some poor matches still looks poor.
    scores.set(position, 1 - Math.exp(-2 * share));
  }
  return scores;
}

/** What a text earns for each term of the query. */
function marksOf(text: IndexedText, { wanted }: WeightedQuery, averageLength: number): number[] {
  const damping = K1 * (1 - B + (B * text.length) / averageLength);
  return wanted.map((forms) => {
    let mark = 0;
    for (const [term, weight] of forms) {
      const times = occurrences(text.terms, term);
      mark = Math.max(mark, (weight * times * (K1 + 1)) / (times + damping));
    }
    return mark;
  });
}

function occurrences(terms: string, term: string): number {
  let times = 0;
  for (let at = terms.indexOf(term); at >= 0; at = terms.indexOf(term, at + term.length)) {
    if ((terms[at - 1] ?? " ") === " " && (terms[at + term.length] ?? " ") === " ") times++;
  }
  return times;
}
