import { isAscii, isUtf8 } from "node:buffer";
import { asBuffer } from "./codec.js";
import { detectEncoding, fromHead, wholeCharacters } from "./detect-encoding.js";
import { identifyBinary } from "./identify-binary.js";
import { renderOutput } from "./render-output.js";
import { showControls } from "./show-controls.js";

/** Fewer control characters than this, or a smaller share, are a slip in text. */
const BINARY = { count: 4, share: 0.03 };
/** So little is spelt out rather than hidden. */
const MAX_SPELT_BYTES = 100;
const PADDING = Buffer.alloc(16);

/** A program's output as a person would read it. Binary data is named. `encoding` is set where it was not UTF-8. */
export async function readOutput(output: Uint8Array): Promise<{ text: string; encoding?: string }> {
  const bytes = asBuffer(output);
  const [from, to = 0] = binaryPart(bytes) ?? [];
  const whole = wholeCharacters(bytes);
  // A command such as `head -c` may have cut the last character.
  const isUnicode = isUtf8(bytes) || (isUtf8(whole) && !isAscii(whole));
  if (isUnicode && (from === undefined || to - from <= MAX_SPELT_BYTES)) {
    const text = renderOutput(bytes.toString());
    return { text: from === undefined ? text : showControls(text) };
  }
  if (from !== undefined && typeof fromHead(bytes) !== "object") {
    const part = bytes.subarray(from, to);
    const { description } = await identifyBinary(part.subarray(0, 4096), part.length);
    const [before, after] = [bytes.subarray(0, from), bytes.subarray(to)].map((it) =>
      renderOutput(it.toString()),
    );
    return { text: `${before}(binary data, not shown: ${description})\n${after}` };
  }
  const found = await detectEncoding(bytes);
  if (!found || found.codec.name === "utf-8") return { text: renderOutput(bytes.toString()) };
  return {
    text: renderOutput(found.codec.decode(bytes.subarray(found.markBytes))),
    encoding: found.codec.name,
  };
}

/** The lines from the first stray control character to the last, if those are not text. */
function binaryPart(bytes: Buffer): [number, number] | undefined {
  let [first, last, count] = [-1, -1, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte > 31 || (byte > 6 && byte < 14) || byte === 27) continue;
    if (first < 0) first = at;
    [last, count] = [at, count + 1];
  }
  if (count < BINARY.count || count < (last - first) * BINARY.share) return undefined;
  // Some text parts its fields so, as `find -print0` does.
  const isPadded = bytes.includes(PADDING);
  if (count < bytes.length * 0.4 && !isPadded && isUtf8(bytes)) return undefined;
  const from = bytes.lastIndexOf("\n", first) + 1;
  const to = bytes.indexOf("\n", last) + 1 || bytes.length;
  return [
    isUtf8(bytes.subarray(0, from)) ? from : 0,
    isUtf8(bytes.subarray(to)) ? to : bytes.length,
  ];
}
