// Detectors that count n-grams need paragraphs. What we must get right is a file of code with one
// accented name or one short comment, so each reading is judged by how likely its characters are.
import type { Codec } from "./codec.js";
import { legacyCodec } from "./legacy-codec.js";

const MAX_SAMPLE_BYTES = 4096;

/** How likely a two-byte character is, from -1 to 1, by the block of the table that it lies in. */
type Weigh = (lead: number, trail: number) => number;

const within = (byte: number, from: number, to: number): boolean => byte >= from && byte <= to;

/** Each table has its punctuation, then its script's everyday characters, then the rare ones. */
const DOUBLE_BYTE: Readonly<Record<string, Weigh>> = {
  shift_jis(lead: number): number {
    if (within(lead, 0x81, 0x83) || within(lead, 0x88, 0x98)) return 1;
    return within(lead, 0xe0, 0xea) || within(lead, 0x99, 0x9f) ? -0.2 : -0.5;
  },
  gbk(lead: number, trail: number): number {
    if (lead < 0xa1 || trail < 0xa1) return -0.3;
    if (lead === 0xa1 || lead === 0xa3 || within(lead, 0xb0, 0xd7)) return 1;
    return within(lead, 0xd8, 0xf7) ? 0.2 : -0.3;
  },
  "euc-jp"(lead: number): number {
    if (lead === 0xa4 || lead === 0xa5) return 1.1;
    return lead === 0xa1 || within(lead, 0xb0, 0xcf) ? 0.8 : -0.3;
  },
  "euc-kr"(lead: number, trail: number): number {
    return trail >= 0xa1 && (lead === 0xa1 || within(lead, 0xb0, 0xc8)) ? 0.9 : -1;
  },
  big5(lead: number, trail: number): number {
    if (lead !== 0xa1 && !within(lead, 0xa4, 0xc5)) return -0.5;
    return trail < 0x80 ? 0.4 : 0.8;
  },
};

/** The likeliest encoding of bytes that are not UTF-8. Where nothing is likely, windows-1252. */
export function guessLegacy(bytes: Buffer): Codec {
  const sample = telling(bytes);
  const western = legacyCodec("windows-1252");
  const cyrillic = legacyCodec("windows-1251");
  let best = { codec: western, score: Math.max(westernScore(western.decode(sample)), 0) };
  const consider = (codec: Codec, score: number): void => {
    if (score > best.score) best = { codec, score };
  };
  for (const [name, weigh] of Object.entries(DOUBLE_BYTE)) {
    const codec = legacyCodec(name);
    consider(codec, doubleByteScore(sample, codec, weigh));
  }
  consider(cyrillic, cyrillicScore(cyrillic.decode(sample)));
  return best.codec;
}

/** The stretches that are not ASCII, each with a little of what stands around it. */
function telling(bytes: Buffer): Buffer {
  let sample = "";
  const stretch = /[ -~]?[\x80-\xff](?:[ -~]{0,2}[\x80-\xff]){0,2000}[ -~]{0,3}/g;
  for (const [found] of bytes.toString("latin1").matchAll(stretch)) {
    sample += `${found}\n`;
    if (sample.length >= MAX_SAMPLE_BYTES) break;
  }
  return Buffer.from(sample, "latin1");
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

// Every score is in bytes that the reading explains well, less those that it explains badly.

function westernScore(text: string): number {
  let score = 0;
  for (const { 0: run, index } of text.matchAll(/[^\0-\x7f]+/g)) {
    const [before = "", after = ""] = [text[index - 1], text[index + run.length]];
    const isOneCase = /^(\P{Lu}+|\P{Ll}+)$/u.test(before + run);
    const inWord = /[a-z]/i.test(before + after) && (run.length === 1 || isOneCase);
    if (/^[À-ÖØ-öø-ÿŒœŠšŽž]{1,3}$/.test(run)) score += run.length * (inWord ? 1.1 : 0.1);
    else if (/^([‘’“”–—…•€£¥©®™°±§·×«»¿¡µ²³¼½ªº\u00a0]|([—•…])\2+)$/.test(run))
      score += 1.1 * run.length;
    else if (run.length <= 3 && /^[‘’“”–—…«»¿¡\u00a0À-ÿ]+$/.test(run)) score += run.length / 2;
    else score -= run.length / 2;
  }
  // Before a letter such a byte also makes a kanji, so it counts for both where it stands as usual.
  return score + 1.1 * count(text, /(?<=[a-z])[’–—][a-z]|(?<![^\s(="'>])[‘“«¿¡][a-z]/gi);
}

function cyrillicScore(text: string): number {
  const words = text.match(/[^\0-\x7f]+/g) ?? [];
  const isWord = (word: string): boolean =>
    /^[«„]?[А-ЯЁЄІЇ]?[а-яёєії]+[»“]?$/.test(word) && /[аеёиоуыэюяії]/i.test(word);
  const letters = words.reduce((sum, word) => sum + word.length * (isWord(word) ? 1 : -0.2), 0);
  // A letter or two prove nothing, and no Russian word runs into a Latin one.
  return letters - 2 - 3 * count(text, /[a-zA-Z][а-яА-Я]|[а-яА-Я][a-zA-Z]/g);
}

function doubleByteScore(sample: Buffer, codec: Codec, weigh: Weigh): number {
  const text = codec.decode(sample);
  let score = -4 * count(text, /[\uFFFD\x80\uE000-\uF8FF]/g);
  for (let at = 0; at < sample.length; at++) {
    const lead = sample[at] ?? 0;
    const isHalfWidthKana = codec.name === "shift_jis" && within(lead, 0xa1, 0xdf);
    if (lead > 0x80 && !isHalfWidthKana) score += 2 * weigh(lead, sample[++at] ?? 0);
  }
  for (const [kana] of text.matchAll(/[ｦ-ﾟ]{3,}/g)) score += 0.6 * kana.length;
  // Korean shares its block with everyday Chinese, but has spaces between its words.
  return score + 2 * count(text, /[가-힣]{2} (?=[가-힣]{2})/g);
}
