import { notText, unicodeForm } from "./unicode.js";

export interface TextLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

const [LF, CR] = [0x0a, 0x0d];

/**
 * The lines of a stream of UTF-8 or UTF-16, ended by LF, CRLF or CR. Throws, naming the line, for
 * bytes that are not text or a line of more than `maxBytes`.
 */
export async function* textLines(
  source: AsyncIterable<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<TextLine> {
  let held: Buffer = Buffer.alloc(0);
  let scanned = 0;
  let number = 1;
  let decoder: InstanceType<typeof TextDecoder> | undefined;

  function* wholeLines(isEnd: boolean): Generator<TextLine> {
    if (held.length < 4 && !isEnd) return;
    decoder ??= new TextDecoder(unicodeForm(held), { fatal: true });
    const { encoding } = decoder;
    const width = encoding === "utf-8" ? 1 : 2;
    const unitAt = (at: number): number | undefined => {
      if (width === 1 || at + 2 > held.length) return held[at];
      return encoding === "utf-16le" ? held.readUInt16LE(at) : held.readUInt16BE(at);
    };
    // One unit stays unread until the end, since it may be the LF of a CRLF.
    while (scanned + (isEnd ? width : 2 * width) <= held.length) {
      const unit = unitAt(scanned);
      if (unit !== LF && unit !== CR) scanned += width;
      else yield take(scanned, unit === CR && unitAt(scanned + width) === LF ? 2 * width : width);
      if (scanned > maxBytes) throw new Error(`line ${number} is longer than ${maxBytes} bytes.`);
    }
    if (isEnd && held.length > 0) yield take(held.length, 0);
  }

  function take(length: number, ending: number): TextLine {
    let text: string | undefined;
    try {
      text = decoder?.decode(held.subarray(0, length));
    } catch {
      // Reported below.
    }
    if (text === undefined || text.includes("\0")) throw notText(number);
    held = held.subarray(length + ending);
    scanned = 0;
    return { number: number++, text };
  }

  for await (const chunk of source) {
    held = Buffer.concat([held, chunk]);
    yield* wholeLines(false);
  }
  yield* wholeLines(true);
}
