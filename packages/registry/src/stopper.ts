import type { ToolError } from "@yantra/core";

/** Ends one call early, for a timeout or a cancellation. */
export interface Stopper {
  /** Made when it is first asked for: on Node 20 one costs as much as the rest of a call. */
  signal(): AbortSignal;
  /** The first that it was stopped for. */
  reason(): ToolError | undefined;
  /** False where it is too late to change how the call ends. */
  stop(reason: ToolError): boolean;
  /** The outcome is decided, though the answer may yet wait for observers. */
  settle(): void;
  /** Starts `work` unless the call has been stopped, and rejects as soon as it is. */
  unlessStopped<T>(work: () => T | Promise<T>): Promise<T>;
}

export function createStopper(): Stopper {
  let controller: AbortController | undefined;
  let stopped: ToolError | undefined;
  let isSettled = false;
  let interrupt: ((reason: ToolError) => void) | undefined;

  return {
    signal(): AbortSignal {
      controller ??= new AbortController();
      if (stopped) controller.abort(stopped);
      return controller.signal;
    },
    reason: () => stopped,
    stop(reason: ToolError): boolean {
      stopped ??= reason;
      controller?.abort(stopped);
      interrupt?.(stopped);
      return !isSettled;
    },
    settle(): void {
      isSettled ||= !stopped;
    },
    // A call waits for one thing at a time, so only the latest wait needs interrupting.
    unlessStopped: (work) =>
      new Promise((resolve, reject) => {
        if (stopped) return reject(stopped);
        interrupt = reject;
        Promise.resolve(work()).then(resolve, reject);
      }),
  };
}

const MAKE_SIGNAL = Symbol("makeSignal");

// One getter serves all calls. V8 keeps a getter that is made for each call until its next full
// collection, and with it all that the call held.
const LAZY_SIGNAL = {
  enumerable: true,
  get(this: { [MAKE_SIGNAL](): AbortSignal }): AbortSignal {
    return this[MAKE_SIGNAL]();
  },
};

/** Gives `object` a `signal` that is made only if somebody reads it. */
export function withSignal<T extends object>(
  { signal }: Stopper,
  object: T,
): T & { readonly signal: AbortSignal } {
  Object.assign(object, { [MAKE_SIGNAL]: signal });
  return Object.defineProperty(object, "signal", LAZY_SIGNAL) as T & { signal: AbortSignal };
}
