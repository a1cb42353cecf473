import type { Codec } from "../codec.js";
import { matchLines } from "./match-lines.js";
import { changedOf, type Line, mapThree, readVersions, type Three } from "./versions.js";

/** `encoding` means that one side's new text does not fit the encoding that the other side chose. */
export type TextMerge =
  { readonly merged: Buffer } | { readonly conflict: "binary" | "lines" | "encoding" };

/**
 * Merges the changes that two sides made to `base`. As in git, changes to the same or to adjacent lines
 * conflict, unless they are the same. Each line keeps its bytes and its ending, but where one side converted
 * the encoding or the line ends, the other side's lines are converted too.
 */
export async function mergeText(
  base: Uint8Array,
  ours: Uint8Array,
  theirs: Uint8Array,
): Promise<TextMerge> {
  const versions = await readVersions([base, ours, theirs]);
  if (!versions) return { conflict: "binary" };
  const { codec, hasMark } = versions;
  const lines = await mergeLines(versions.lines, codec);
  if (!lines) return { conflict: "lines" };

  const endsOpen = changedOf(mapThree(versions.lines, (it) => it.at(-1)?.ending === ""));
  const endings = new Map(["", "\n", "\r\n"].map((it) => [it, codec.encode(it)]));
  const parts = [codec.encode(hasMark ? "\uFEFF" : "")];
  let usual = lines.find((it) => it.ending)?.ending ?? "\n";
  for (const [at, line] of lines.entries()) {
    usual = line.ending || usual;
    parts.push(bytesIn(codec, line), endings.get(endsOpen && at === lines.length - 1 ? "" : usual));
  }
  return parts.every((it) => it !== undefined)
    ? { merged: Buffer.concat(parts) }
    : { conflict: "encoding" };
}

function bytesIn(wanted: Codec, { bytes, codec }: Line): Uint8Array | undefined {
  if (codec === wanted) return bytes;
  const text = codec.decode(bytes);
  return text.includes("\uFFFD") ? undefined : wanted.encode(text);
}

const keysOf = (lines: readonly Line[]): string[] => lines.map(({ key }) => key);

const isSame = (a: readonly Line[], b: readonly Line[]): boolean =>
  a.length === b.length && a.every((line, at) => line.key === b[at]?.key);

/** The ending that a side now has on every line, if it gave that to lines that had another. */
function convertedEnding(
  base: readonly Line[],
  side: readonly Line[],
  matches: Int32Array,
): string | undefined {
  const [ending, ...others] = new Set(side.flatMap((it) => it.ending || []));
  const isConverted = base.some(
    (it, at) => it.ending && it.ending !== ending && side[matches[at] as number]?.ending,
  );
  return isConverted && others.length === 0 ? ending : undefined;
}

/** Undefined for a conflict. */
async function mergeLines(
  [base, ours, theirs]: Three<readonly Line[]>,
  codec: Codec,
): Promise<Line[] | undefined> {
  const inOurs = await matchLines(keysOf(base), keysOf(ours));
  const inTheirs = await matchLines(keysOf(base), keysOf(theirs));
  const ourEnding = convertedEnding(base, ours, inOurs);
  const theirEnding = convertedEnding(base, theirs, inTheirs);
  const merged: Line[] = [];
  function take(lines: readonly Line[], ending: string | undefined): void {
    for (const line of lines) merged.push(ending ? { ...line, ending } : line);
  }

  let [b, o, t] = [0, 0, 0];
  // Each round deals with all up to the next line that both sides kept.
  for (let kept = 0; kept <= base.length; kept++) {
    const [oursKept = ours.length, theirsKept = theirs.length] = [inOurs[kept], inTheirs[kept]];
    if (oursKept < 0 || theirsKept < 0) continue;
    const old = base.slice(b, kept);
    const [ourPart, theirPart] = [ours.slice(o, oursKept), theirs.slice(t, theirsKept)];
    if (isSame(ourPart, old)) take(theirPart, ourEnding);
    else if (isSame(theirPart, old) || isSame(ourPart, theirPart)) take(ourPart, theirEnding);
    else return undefined;
    if (kept === base.length) break;

    const three = [base[kept], ours[oursKept], theirs[theirsKept]] as Three<Line>;
    const endings = mapThree(three, ({ ending }) => ending || three[0].ending);
    const line = three[1].codec === codec ? three[1] : three[2];
    merged.push({ ...line, ending: changedOf(endings) });
    [b, o, t] = [kept + 1, oursKept + 1, theirsKept + 1];
  }
  return merged;
}
