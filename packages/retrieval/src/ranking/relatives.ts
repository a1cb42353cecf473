/** What a store knows of its terms. */
export interface Vocabulary {
  /** How many texts hold this term. */
  countOf(term: string): number;
  /** The commonest terms that go on from this start, with their counts. */
  continuationsOf(start: string, most: number): Iterable<readonly [string, number]>;
}

const MOST_CONTINUATIONS = 8;
const SHORTEST_WORD = 4;
const SHORTEST_HASH = 7;

/**
 * The stored terms that start with this one, or that it starts with, and their counts. That finds
 * abbreviations, the start of a hash, and inflections in the languages that have no stemmer here.
 */
export function relativesOf(term: string, vocabulary: Vocabulary): (readonly [string, number])[] {
  const isWord = /^[\p{L}\p{M}]+$/u.test(term);
  const shortest = isWord ? SHORTEST_WORD : SHORTEST_HASH;
  if (term.length < shortest || !(isWord || /^[\da-f]+$/.test(term))) return [];

  // Russian and Greek change an ending where English would add one.
  const ending = /^[\p{sc=Cyrillic}\p{sc=Greek}]/u.test(term) ? (term.length > 6 ? 2 : 1) : 0;
  const start = term.slice(0, Math.max(term.length - ending, shortest));
  const others = withArticleToggled(term);
  for (let end = shortest; end < term.length; end++) others.push(term.slice(0, end));
  return [
    ...vocabulary.continuationsOf(start, MOST_CONTINUATIONS),
    ...others.map((other) => [other, vocabulary.countOf(other)] as const),
    // A number has nothing to do with a longer one.
  ].filter(([other, count]) => count > 0 && other !== term && /\D/.test(other + term));
}

/** Arabic and Hebrew write "the" as part of the word. */
function withArticleToggled(term: string): string[] {
  const article = /^\p{sc=Arabic}/u.test(term) ? "ال" : /^\p{sc=Hebrew}/u.test(term) ? "ה" : "";
  if (!article) return [];
  return term.startsWith(article) ? [article + term, term.slice(article.length)] : [article + term];
}
