import { StringDecoder } from "node:string_decoder";
import { keepEnd, keepStart, stripEscapes } from "@yantra/text";

/** What a background command has printed and nobody has read. Only the latest is kept. */
export interface OutputBuffer {
  add(stream: "stdout" | "stderr", chunk: Buffer): undefined;
  isEmpty(): boolean;
  take(maxBytes: number): { text: string; droppedBytes: number; waitingBytes: number };
}

const MAX_BYTES = 1024 * 1024;

export function createOutputBuffer(): OutputBuffer {
  const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  let held = "";
  let dropped = 0;

  function trim(): void {
    const kept = keepEnd(held, MAX_BYTES);
    dropped += Buffer.byteLength(held) - Buffer.byteLength(kept);
    held = kept;
  }
  return {
    add(stream, chunk): undefined {
      held += decoders[stream].write(chunk);
      if (held.length > 2 * MAX_BYTES) trim();
    },
    isEmpty: () => held === "",
    take(maxBytes) {
      trim();
      const all = stripEscapes(held);
      const start = keepStart(all, Math.max(maxBytes - 1, 4));
      const text = all[start.length] === "\n" ? `${start}\n` : start;
      const droppedBytes = dropped;
      [held, dropped] = [all.slice(text.length), 0];
      return { text, droppedBytes, waitingBytes: Buffer.byteLength(held) };
    },
  };
}
