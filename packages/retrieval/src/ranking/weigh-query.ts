import type { QueryTerms } from "../terms/query-terms.js";

/** What a store knows of its terms. */
export interface IndexStatistics {
  readonly texts: number;
  /** How many texts hold this term. */
  countOf(term: string): number;
  /** Some terms that go on from this one, with their counts. */
  continuationsOf(term: string, most: number): Iterable<readonly [string, number]>;
}

export interface WeightedQuery {
  /** For each term of the query, the stored terms that can stand for it, with what each is worth. */
  readonly wanted: readonly (readonly (readonly [string, number])[])[];
  /** What a text of average length earns if it holds every term once. */
  readonly fullMarks: number;
  /** The stored terms with which to look for candidates. */
  readonly leading: readonly string[];
  /** Those that are costly to look for and tell little. They are for when the others find too few. */
  readonly trailing: readonly string[];
}

const MOST_TERMS = 48;
/** "config" for "configuration" and the reverse are worth this much of the term itself. */
const RELATIVE_WEIGHT = 0.5;
const SHORTEST_RELATIVE = 4;
const MOST_CONTINUATIONS = 8;
/** A term in fewer texts than this is cheap to look for, whatever the size of the store. */
const CHEAP_COUNT = 200;
/** A term in more texts than this brings enough candidates without its relatives. */
const AMPLE_COUNT = 20;

interface Form {
  readonly term: string;
  readonly weight: number;
  readonly trails: boolean;
}

export function weighQuery(terms: QueryTerms, index: IndexStatistics): WeightedQuery {
  // Lucene's form. The classic one is zero or less for a term in half of the texts, and in a store
  // of two memories that is every term.
  const rarity = (count: number): number =>
    Math.log(1 + (index.texts - count + 0.5) / (count + 0.5));

  const weighed = [...terms].map(([term, share]) => {
    const count = index.countOf(term);
    const worth = share * rarity(Math.max(count, 1));
    const forms: Form[] = relativesOf(term, index).map(([relative, itsCount]) => ({
      term: relative,
      weight: RELATIVE_WEIGHT * share * rarity(Math.max(count, itsCount)),
      trails: itsCount > CHEAP_COUNT || count > AMPLE_COUNT,
    }));
    if (count > 0) {
      forms.push({ term, weight: worth, trails: count > Math.max(CHEAP_COUNT, index.texts / 2) });
    }
    return { worth, forms };
  });

  const kept = weighed
    .filter(({ forms }) => forms.length > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_TERMS);
  const forms = kept.flatMap((it) => it.forms);
  const missing = weighed.filter((it) => it.forms.length === 0);
  return {
    wanted: kept.map((it) => it.forms.map(({ term, weight }) => [term, weight])),
    fullMarks: [...kept, ...missing].reduce((sum, { worth }) => sum + worth, 0),
    leading: forms.flatMap(({ term, trails }) => (trails ? [] : term)),
    trailing: forms.flatMap(({ term, trails }) => (trails ? term : [])),
  };
}

/**
 * The stored terms that start with this one, or that it starts with. That finds abbreviations, the
 * start of a hash, and endings in the languages that have no stemmer here.
 */
function relativesOf(term: string, index: IndexStatistics): (readonly [string, number])[] {
  const isWord = term.length >= SHORTEST_RELATIVE && /^[\p{L}\p{M}]+$/u.test(term);
  if (!isWord && !/^(?!\d+$)[\da-f]{7,}$/.test(term)) return [];
  const relatives = [...index.continuationsOf(term, MOST_CONTINUATIONS)];
  for (let length = isWord ? SHORTEST_RELATIVE : 7; length < term.length; length++) {
    const start = term.slice(0, length);
    const count = index.countOf(start);
    if (count > 0) relatives.push([start, count]);
  }
  return relatives;
}
