import type { CapturedOutput, SavedOutput } from "@yantra/core";

/** Saves a whole stream. */
export interface OutputWriter {
  add(chunk: Uint8Array): void;
  /** Undefined where nothing could be saved, as on a full disk. */
  finish(): SavedOutput | undefined;
}

export interface Capture {
  add(chunk: Buffer): void;
  finish(): CapturedOutput;
}

/** Keeps the first and last `keepBytes` of a stream and, where that is not all, saves the whole. */
export function createCapture(keepBytes: number, openWriter: () => OutputWriter): Capture {
  const start: Buffer[] = [];
  let end: Buffer[] = [];
  let endBytes = 0;
  let total = 0;
  let writer: OutputWriter | undefined;

  const startSaving = (): OutputWriter => {
    const opened = openWriter();
    for (const chunk of [...start, ...end]) opened.add(chunk);
    return opened;
  };
  const lastBytes = (): Buffer => Buffer.concat(end).subarray(-keepBytes);

  function add(chunk: Buffer): void {
    const room = Math.max(keepBytes - total, 0);
    total += chunk.length;
    if (total > 2 * keepBytes) writer ??= startSaving();
    writer?.add(chunk);
    if (room > 0) start.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    end.push(chunk.subarray(room));
    endBytes += chunk.length - room;
    if (endBytes > 8 * keepBytes) [end, endBytes] = [[lastBytes()], keepBytes];
  }

  function finish(): CapturedOutput {
    const [first, last] = [Buffer.concat(start), lastBytes()];
    writer?.finish();
    function save(): SavedOutput | undefined {
      writer ??= startSaving();
      return writer.finish();
    }
    return { start: first, omittedBytes: total - first.length - last.length, end: last, save };
  }

  return { add, finish };
}
