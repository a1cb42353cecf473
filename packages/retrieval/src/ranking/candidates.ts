import { CONTEXT_REACH } from "./score-texts.js";

/** How many candidates to take from each ranking. Scoring reorders them, so some are spare. */
export function depthFor(topK: number): number {
  if (Number.isSafeInteger(topK) && topK >= 1) return topK + 30;
  throw new RangeError(`topK must be a whole number above 0, not ${topK}.`);
}

/** The positions around the best that were found. Only those have enough credit to lend. */
export function neighboursOf(found: readonly number[], topK: number): number[] {
  return found
    .slice(0, Math.max(topK, 10))
    .flatMap((best) =>
      Array.from({ length: 2 * CONTEXT_REACH + 1 }, (_, at) => best + at - CONTEXT_REACH),
    );
}
