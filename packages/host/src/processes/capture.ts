import type { Readable } from "node:stream";
import type { CapturedOutput } from "@yantra/core";

/** Keeps the first and last `keepBytes` of a stream. Returns the function that hands them over. */
export function capture(stream: Readable, keepBytes: number): () => CapturedOutput {
  const start: Buffer[] = [];
  let end: Buffer[] = [];
  let endBytes = 0;
  let total = 0;

  const trimEnd = (): Buffer => {
    const last = Buffer.concat(end).subarray(-keepBytes);
    end = [last];
    endBytes = last.length;
    return last;
  };

  stream.on("data", (chunk: Buffer) => {
    const room = Math.max(keepBytes - total, 0);
    total += chunk.length;
    if (room > 0) start.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    end.push(chunk.subarray(room));
    endBytes += chunk.length - room;
    if (endBytes > 8 * keepBytes) trimEnd();
  });

  return () => {
    const [first, last] = [Buffer.concat(start), trimEnd()];
    return { start: first, omittedBytes: total - first.length - last.length, end: last };
  };
}
