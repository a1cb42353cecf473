import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < least && edits <= Math.max(2, Math.max(typed.length, candidate.length) / 2)) {
      best = candidate;
      least = edits;
    }
  }
  return best;
}
