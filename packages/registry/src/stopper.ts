import type { ToolError } from "@yantra/core";

/** Ends one call early, for a timeout or a cancellation. */
export interface Stopper {
  readonly signal: AbortSignal;
  stop(reason: ToolError): void;
  /** Starts `work` unless the call has been stopped, and rejects as soon as it is. */
  unlessStopped<T>(work: () => T | Promise<T>): Promise<T>;
}

export function createStopper(): Stopper {
  const controller = new AbortController();
  const { signal } = controller;
  let interrupt: ((reason: ToolError) => void) | undefined;

  return {
    signal,
    stop(reason: ToolError): void {
      // A signal keeps its first reason.
      controller.abort(reason);
      interrupt?.(signal.reason);
    },
    // A call waits for one thing at a time, so only the latest wait needs interrupting.
    unlessStopped: (work) =>
      new Promise((resolve, reject) => {
        if (signal.aborted) return reject(signal.reason);
        interrupt = reject;
        Promise.resolve(work()).then(resolve, reject);
      }),
  };
}
