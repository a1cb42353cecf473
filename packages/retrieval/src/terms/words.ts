/** A run of text that is treated in one way. */
export interface Word {
  /** `characters` has no spaces to go by. `name` may be joined from parts, as `build-42` is. */
  readonly kind: "characters" | "name" | "whole";
  readonly text: string;
}

/** Dictionary segmentation takes quadratic time, so it gets a long run in pieces. */
const LONGEST_RUN = 500;

const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]`;
const SOUTHEAST_ASIAN = String.raw`[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = String.raw`[\p{L}\p{N}]`;
const SPACED = String.raw`(?:(?!${CJK})${LETTER}\p{M}*)+`;

const CHARACTERS = `(?:(?=${LETTER})${CJK}){1,${LONGEST_RUN}}`;
const THOUSANDS = String.raw`(?<=\d),(?=\d{3}(?!\d))`;
const NAME = `${SPACED}(?:(?:_+|[-.]|${THOUSANDS})${SPACED})*`;
/** C++ and C#, which are not C. */
const LANGUAGE_NAME = String.raw`[CcFfGg](?:\+\+|#)(?![A-Za-z])`;
const PICTURE = String.raw`\p{Extended_Pictographic}|\p{Regional_Indicator}{2}`;

/** What can be typed or left out at will: a soft hyphen, a joiner, a variation selector. */
const INVISIBLE = /[\u00ad\u2060]|\p{Join_Control}|\p{Variation_Selector}/gu;
/** Whole, or "won't" would leave "won". */
const NEGATION = /\b[a-z]{1,6}n['’]t\b/gi;
const CONTRACTION = /(?<=\p{L})['’](?:s|d|m|re|ve|ll)(?![\p{L}\p{N}])/giu;

let patterns: { readonly southeastAsian: RegExp; readonly word: RegExp } | undefined;
let segmenter: Intl.Segmenter | undefined;

/** The words of a text, in order, with their case. Punctuation is dropped. */
export function wordsOf(text: string): Word[] {
  patterns ??= {
    southeastAsian: new RegExp(`(${SOUTHEAST_ASIAN}{1,${LONGEST_RUN}})`, "u"),
    word: new RegExp(`(${CHARACTERS})|(${LANGUAGE_NAME}|${NAME})|${PICTURE}`, "gu"),
  };
  const words: Word[] = [];
  const pieces = text.replace(INVISIBLE, "").split(patterns.southeastAsian);
  for (const [at, piece] of pieces.entries()) {
    // These are not normalised, because NFKC splits a Thai vowel that the dictionary needs whole.
    if (at % 2 === 1) for (const word of segment(piece)) words.push({ kind: "whole", text: word });
    else {
      const plain = piece
        .replaceAll("™", " ")
        .normalize("NFKC")
        .replace(NEGATION, "not")
        .replace(CONTRACTION, "");
      for (const [word, characters, name] of plain.matchAll(patterns.word)) {
        words.push({ kind: characters ? "characters" : name ? "name" : "whole", text: word });
      }
    }
  }
  return words;
}

/** The words of a run without spaces, by the dictionaries that come with Node. */
export function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return [...segmenter.segment(run)].flatMap((piece) => (piece.isWordLike ? piece.segment : []));
}

/** Each two neighbouring characters. */
export function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.slice(1).map((second, at) => characters[at] + second);
}
