import { stem } from "porter2";
import { baseForm } from "./irregular.js";

/** Accents and vowel points that writers leave out. In other scripts a mark makes another word. */
const OPTIONAL_MARKS =
  /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;

/** Letters that Unicode does not take apart, as they are typed without their key. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};

const LONGEST_TERM = 64;

/** Without case or accents. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** What all the spellings and inflections of a word have in common. */
export function termOf(word: string): string {
  const folded = fold(word);
  if (folded.length > LONGEST_TERM) return [...folded].slice(0, LONGEST_TERM).join("");
  return /^[a-z]+$/.test(folded) ? stem(baseForm(folded)) : folded;
}
