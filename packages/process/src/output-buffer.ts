import { isUtf8 } from "node:buffer";
import { readOutput } from "@yantra/text";

/** What a background command has printed and nobody has read. Only the latest is kept. */
interface OutputBuffer {
  add(stream: "stdout" | "stderr", chunk: Buffer): void;
  /** Once the command has ended. */
  finish(): void;
  /** All of it, as text. `take` empties the buffer too. */
  peek(): ReturnType<typeof readOutput>;
  take(): ReturnType<typeof readOutput>;
  /** Puts the end of what was taken back in front. */
  putBack(text: string): void;
}

const MAX_BYTES = 1024 * 1024;
const NOTHING: Buffer = Buffer.alloc(0);

/** `onDropped` gets the oldest output, when there is no more room for it. */
export function createOutputBuffer(onDropped: (bytes: Buffer) => void): OutputBuffer {
  /** A character's first bytes wait for the rest, so that the other stream cannot come between. */
  const unfinished = { stdout: NOTHING, stderr: NOTHING };
  let chunks: Buffer[] = [];
  let size = 0;

  function push(chunk: Buffer): void {
    chunks.push(chunk);
    size += chunk.length;
    if (size > 2 * MAX_BYTES) trim();
  }
  function trim(): Buffer {
    let all = Buffer.concat(chunks);
    if (all.length > MAX_BYTES) {
      const excess = all.length - MAX_BYTES;
      const cut = excess + all.subarray(excess, excess + 4096).indexOf("\n") + 1;
      onDropped(all.subarray(0, cut));
      all = all.subarray(cut);
    }
    [chunks, size] = [[all], all.length];
    return all;
  }
  return {
    add(stream, chunk): void {
      const bytes =
        unfinished[stream].length > 0 ? Buffer.concat([unfinished[stream], chunk]) : chunk;
      const end = endOfCharacters(bytes);
      unfinished[stream] = bytes.subarray(end);
      push(bytes.subarray(0, end));
    },
    finish: () => Object.values(unfinished).forEach(push),
    peek: () => readOutput(trim()),
    take() {
      const all = trim();
      [chunks, size] = [[], 0];
      return readOutput(all);
    },
    putBack(text): void {
      chunks.unshift(Buffer.from(text));
      size += Buffer.byteLength(text);
    },
  };
}

/** Where a UTF-8 sequence begins that the bytes end in the middle of, or else their length. */
function endOfCharacters(bytes: Buffer): number {
  for (
    let at = bytes.length - 1;
    at >= Math.max(bytes.length - 3, 0) && (bytes[at] as number) >= 0x80;
    at--
  )
    if ((bytes[at] as number) >= 0xc0) return isUtf8(bytes.subarray(at)) ? bytes.length : at;
  return bytes.length;
}
