import type { CapturedOutput } from "@yantra/core";
import { keepEnd, keepStart, stripEscapes, TRUNCATION_MARK } from "@yantra/text";

/** For the mark, and the line that says how much is missing. */
const NOTE_BYTES = 160;

/** Two streams as text, within `maxBytes` together. One that is too long keeps its start and end. */
export function fitStreams(
  streams: readonly [CapturedOutput, CapturedOutput],
  maxBytes: number,
): { texts: string[]; truncated: boolean } {
  const wholes = streams.map(wholeText);
  const sizes = wholes.map((text) => (text === undefined ? Infinity : Buffer.byteLength(text)));
  const texts = streams.map((stream, at) => {
    // Each is sure of half the room, and gets whatever the other leaves.
    const room = Math.max(Math.floor(maxBytes / 2), maxBytes - (sizes[1 - at] ?? 0));
    const whole = wholes[at];
    return whole !== undefined && (sizes[at] ?? 0) <= room ? whole : clip(stream, whole, room);
  });
  return { texts, truncated: texts.some((text, at) => text !== wholes[at]) };
}

const textOf = (bytes: Uint8Array): string => stripEscapes(Buffer.from(bytes).toString());

function wholeText({ start, omittedBytes, end }: CapturedOutput): string | undefined {
  return omittedBytes === 0 ? textOf(Buffer.concat([start, end])) : undefined;
}

function clip(stream: CapturedOutput, whole: string | undefined, room: number): string {
  const half = Math.max(Math.floor((room - NOTE_BYTES) / 2), 0);
  const start = keepStart(whole ?? textOf(stream.start), half);
  const end = keepEnd(whole ?? textOf(stream.end), half);
  const total = stream.start.length + stream.omittedBytes + stream.end.length;
  const saved = stream.save();
  const where = saved
    ? `read_file and grep find ${saved.complete ? "it all" : "the first 64 MB"} in ${saved.name}`
    : "Ask for less to see the middle";
  return `${start}${TRUNCATION_MARK}\n(${total} bytes in all; the end follows. ${where}.)\n${end}`;
}
