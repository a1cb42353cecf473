import { formsOf } from "./names.js";
import { termOf } from "./term.js";
import { pairsOf, wordsOf } from "./words.js";

/**
 * The terms under which a text is found. None holds a space or a quote.
 *
 * Stores keep these, so a change to what this returns needs a migration that indexes again.
 */
export function indexTerms(text: string): string[] {
  return wordsOf(text).flatMap(({ kind, text: word }) => {
    if (kind === "whole") return word;
    // Where words end is a guess, which differs between a note and a question about it, and between
    // versions of Node. So every character and every pair is kept, and only the query is segmented.
    if (kind === "characters") return [...word, ...pairsOf(word)];
    const { parts, wholes } = formsOf(word);
    return [...parts, ...wholes].map(termOf);
  });
}
