import { renderOutput } from "@yantra/text";

const EVERY_MS = 100;
const MAX_BYTES = 4096;

/** Reports a command's latest output, at most ten times a second and never much of it. */
export function streamProgress(report: (message: string) => void): {
  add(chunk: Buffer): void;
  end(): void;
} {
  let held: Buffer = Buffer.alloc(0);
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const text = renderOutput(held.toString())
      .replace(/^\uFFFD+/, "")
      .trimEnd();
    [held, timer] = [Buffer.alloc(0), undefined];
    if (text) report(text);
  }
  return {
    add(chunk: Buffer): void {
      held = Buffer.concat([held, chunk.subarray(-MAX_BYTES)]).subarray(-MAX_BYTES);
      timer ??= setTimeout(flush, EVERY_MS);
    },
    end(): void {
      clearTimeout(timer);
      flush();
    },
  };
}
