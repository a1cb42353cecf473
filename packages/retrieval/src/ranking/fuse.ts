/** How alike the query's vector and the stored ones are, as cosines. */
export interface Similarities {
  readonly best: number;
  readonly sum: number;
  readonly count: number;
  /** Undefined for a memory that has no vector of this model. */
  of(position: number): number | undefined;
}

/**
 * A score from 0 to 1 for each candidate: `weight` parts by vector, and the rest by words.
 *
 * Scores are mixed and not ranks, because by rank a weak model's first guess would count as much as
 * an exact match.
 */
export function fuse(
  candidates: Iterable<number>,
  byWords: ReadonlyMap<number, number>,
  similarities: Similarities,
  weight: number,
): Map<number, number> {
  const best = Math.min(similarities.best, 1);
  // Some models put any two texts at 0.7, so the average counts as nothing. The 1 leaves a store's
  // only memory above that average.
  const floor = Math.max(0, similarities.sum / (similarities.count + 1));
  const scores = new Map<number, number>();
  for (const position of candidates) {
    const words = byWords.get(position) ?? 0;
    const cosine = similarities.of(position);
    let meaning = 0;
    // For one that was saved while the embedder was down, its words stand in, on the same scale.
    if (cosine === undefined) meaning = words * (best || 1);
    else if (cosine > floor) meaning = (best * (Math.min(cosine, best) - floor)) / (best - floor);
    const score = weight * meaning + (1 - weight) * words;
    if (score > 0) scores.set(position, score);
  }
  return scores;
}
