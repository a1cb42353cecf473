import { isToolError } from "@yantra/core";
import { createThreads } from "@yantra/core/threads";
import type { Job, Note } from "./convert-worker.js";

export interface Conversion {
  /** What was done, also where the rest was not. */
  readonly parts: readonly string[];
  /** Completes "converting …". */
  readonly failure?: string;
}

/** From when the worker has loaded what the job needs. */
const BUDGET_MS = 3000;

// The path leads to the built file from src, from dist, and from the command's bundle.
const runJob = createThreads<Job, void, Note>({
  file: "../dist/convert-worker.js",
  base: import.meta.url,
  maxHeapMb: 512,
});

/** Runs a job in a thread, where no page can stall this one. A page that cannot be converted is no rejection. */
export async function convert(job: Job, signal: AbortSignal): Promise<Conversion> {
  const parts: string[] = [];
  const late = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  try {
    await runJob(job, AbortSignal.any([signal, late.signal]), (note) => {
      if (note.kind === "part") parts.push(note.text);
      else timer = setTimeout(() => late.abort(), BUDGET_MS);
    });
    return { parts };
  } catch (error) {
    signal.throwIfAborted();
    if (isToolError(error)) throw error;
    const failure = late.signal.aborted
      ? `took more than ${BUDGET_MS / 1000} s`
      : `failed: ${(error as Error).message.replace(/\.$/, "")}`;
    return { parts, failure };
  } finally {
    clearTimeout(timer);
  }
}
