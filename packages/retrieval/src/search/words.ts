import { MOST_CONTINUATIONS, relativesOf } from "../ranking/relatives.js";
import { type WeightedQuery, weighQuery } from "../ranking/weigh-query.js";
import type { Reader } from "../store/driver.js";
import type { QueryTerm } from "../terms/query-terms.js";

export type TermCounts = Pick<Reader, "termCounts" | "continuations"> & {
  readonly totals: Pick<Reader["totals"], "memories">;
};

/** The query's terms and their relatives, weighed by how rare they are in this store. */
export async function weigh(
  reader: TermCounts,
  terms: readonly QueryTerm[],
): Promise<WeightedQuery> {
  const relatives = terms.map(relativesOf);
  const exact = terms.flatMap(({ term, equal }, at) => [
    term,
    ...(equal ? [equal] : []),
    ...(relatives[at]?.terms ?? []),
  ]);
  const counts = new Map(await reader.termCounts([...new Set(exact)]));
  const starts = [...new Set(relatives.flatMap((it) => it.starts.map(({ start }) => start)))];
  const lists = starts.length > 0 ? await reader.continuations(starts, MOST_CONTINUATIONS) : [];
  const continuations = new Map(starts.map((start, at) => [start, lists[at] ?? []]));
  for (const [term, count] of lists.flat()) counts.set(term, count);

  const related = terms.map((term, at) => ({
    ...term,
    relatives: relatives[at]?.among(counts, continuations) ?? [],
  }));
  return weighQuery(related, counts, reader.totals.memories);
}

/** The likeliest matches. With fewer than `enough`, it is worth a second and slower look. */
export async function wordCandidates(
  reader: Reader,
  { wanted, leading, trailing }: WeightedQuery,
  tagKeys: readonly string[],
  depth: number,
  enough: number,
): Promise<number[]> {
  const weights = new Map(wanted.flat());
  const bestWith = async (terms: readonly string[]): Promise<number[]> => {
    const weighed = new Map(terms.map((term) => [term, weights.get(term) ?? 0]));
    return terms.length > 0 ? reader.bestWith(weighed, depth, tagKeys) : [];
  };
  const found = await bestWith(leading);
  return found.length >= enough ? found : [...found, ...(await bestWith(trailing))];
}
