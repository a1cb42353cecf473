export type Signals = readonly (AbortSignal | undefined)[];

/** Gives up on the work, and aborts its signal, after `ms` or when one of `signals` aborts. */
export async function within<T>(
  ms: number,
  signals: Signals,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  // AbortSignal.any would be shorter, but on Node 20 it leaks into a long-lived signal, and it lets
  // the collector take a timeout that has not fired.
  const controller = new AbortController();
  const stop = (): void => controller.abort(signals.find((signal) => signal?.aborted)?.reason);
  const late = new DOMException(`No answer came in ${Math.round(ms / 1000)} s.`, "TimeoutError");
  const timer = setTimeout(() => controller.abort(late), ms);
  for (const signal of signals) {
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
  }
  try {
    controller.signal.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    for (const signal of signals) signal?.removeEventListener("abort", stop);
  }
}
