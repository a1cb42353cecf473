// The three versions of a file as lines that can be compared, whatever their encodings and line ends.
import { isAscii } from "node:buffer";
import { asBuffer, type Codec, UNICODE } from "../codec.js";
import { detectEncoding } from "../detect-encoding.js";

export type Three<T> = readonly [base: T, ours: T, theirs: T];

export interface Line {
  /** The same for lines with the same text. */
  readonly key: string;
  /** Without its ending. */
  readonly bytes: Buffer;
  readonly codec: Codec;
  /** Empty for a last line that has none. */
  readonly ending: string;
}

export interface Versions {
  readonly lines: Three<readonly Line[]>;
  /** Of the merged file. */
  readonly codec: Codec;
  readonly hasMark: boolean;
}

/** The side that differs from the base. Where both do, ours. */
export const changedOf = <T>([base, ours, theirs]: Three<T>): T => (ours === base ? theirs : ours);

export const mapThree = <T, U>(three: Three<T>, map: (it: T, at: number) => U): Three<U> =>
  three.map(map) as unknown as Three<U>;

const isLegacy = ({ name }: Codec): boolean => !Object.hasOwn(UNICODE, name);

/** Undefined where one of them is not text. */
export async function readVersions(files: Three<Uint8Array>): Promise<Versions | undefined> {
  const found = (await Promise.all(files.map(detectEncoding))).filter((it) => it !== undefined);
  if (found.length < files.length) return undefined;
  // A legacy encoding is a guess, which an edit may tip.
  const legacy = found.map(({ codec }) => codec).find(isLegacy);
  const stated = mapThree(files, (file, at) => {
    const codec = found[at]?.codec as Codec;
    if (codec.name === "utf-8" && isAscii(file)) return undefined;
    return isLegacy(codec) ? legacy : codec;
  });
  // Plain ASCII is in the encoding of the others, unless that is UTF-16.
  const forAscii = stated.find((it) => it && !it.name.startsWith("utf-16")) ?? UNICODE["utf-8"];
  const codecs = mapThree(stated, (it) => it ?? forAscii);
  const isAlike = codecs.every((it) => it === codecs[0]);
  const marks = mapThree(files, (_, at) => found[at]?.markBytes ?? 0);
  const codec = changedOf(codecs);
  return {
    lines: mapThree(files, (file, at) =>
      linesOf(asBuffer(file).subarray(marks[at]), codecs[at] as Codec, isAlike),
    ),
    codec,
    hasMark: !isLegacy(codec) && changedOf(mapThree(marks, (it) => it > 0)),
  };
}

function linesOf(body: Buffer, codec: Codec, comparesBytes: boolean): Line[] {
  const [lf, cr] = ["\n", "\r"].map((it) => codec.encode(it)) as [Uint8Array, Uint8Array];
  const width = lf.length;
  function keyOf(bytes: Buffer): string {
    if (comparesBytes) return bytes.toString("latin1");
    const text = codec.decode(bytes);
    return text.includes("\uFFFD") ? `${text}\n${bytes.toString("hex")}` : text;
  }
  const lines: Line[] = [];
  for (let start = 0; start < body.length; ) {
    let end = body.indexOf(lf, start);
    while (end >= 0 && end % width !== 0) end = body.indexOf(lf, end + 1);
    const hasCr = end > start && body.subarray(end - width, end).equals(cr);
    const bytes = body.subarray(start, end < 0 ? body.length : hasCr ? end - width : end);
    lines.push({ key: keyOf(bytes), bytes, codec, ending: end < 0 ? "" : hasCr ? "\r\n" : "\n" });
    start = end < 0 ? body.length : end + width;
  }
  return lines;
}
