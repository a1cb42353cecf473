import { ToolError } from "@yantra/core";
import { createStopper, type Stopper } from "./stopper.js";

/** The calls under way, so that a caller's signal or the registry's closing can stop them. */
export interface ActiveCalls {
  track<T>(signal: AbortSignal | undefined, run: (stopper: Stopper) => Promise<T>): Promise<T>;
  /** Stops these and all later calls, and resolves when each has its answer. `why` completes their error. */
  close(why: string): Promise<void>;
}

const cancelled = (): ToolError => new ToolError("cancelled", "The call was cancelled.");

export function createActiveCalls(): ActiveCalls {
  const answers = new Map<Stopper, Promise<unknown>>();
  // One listener a signal: a turn's calls share theirs, and Node warns of a leak past ten.
  const watched = new WeakMap<AbortSignal, Set<Stopper>>();
  let closed: ToolError | undefined;

  function watch(signal: AbortSignal): Set<Stopper> {
    const stoppers = watched.get(signal) ?? new Set();
    if (!watched.has(signal)) {
      watched.set(signal, stoppers);
      signal.addEventListener("abort", () => {
        for (const stopper of stoppers) stopper.stop(cancelled());
      });
    }
    return stoppers;
  }

  return {
    async track<T>(
      signal: AbortSignal | undefined,
      run: (stopper: Stopper) => Promise<T>,
    ): Promise<T> {
      const stopper = createStopper();
      if (closed) stopper.stop(closed);
      if (signal?.aborted) stopper.stop(cancelled());
      const sharing = signal && watch(signal).add(stopper);
      const answer = run(stopper);
      answers.set(stopper, answer);
      try {
        return await answer;
      } finally {
        answers.delete(stopper);
        sharing?.delete(stopper);
      }
    },

    async close(why): Promise<void> {
      closed = new ToolError("cancelled", `The call was stopped: ${why}.`);
      for (const stopper of answers.keys()) stopper.stop(closed);
      await Promise.all(answers.values());
    },
  };
}
