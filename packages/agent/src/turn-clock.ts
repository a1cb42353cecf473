export interface TurnClock {
  /** Aborts when the time is up, or the run is cancelled. */
  readonly signal: AbortSignal;
  hasRunOut(): boolean;
  /** The clock stands while any such wait lasts. */
  excusing<T>(wait: () => T | Promise<T>): Promise<T>;
  stop(): void;
}

export function startTurnClock(limitMs: number, run: AbortSignal): TurnClock {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let [leftMs, since, waits, isStopped] = [
    Math.min(limitMs, 2 ** 31 - 1),
    performance.now(),
    0,
    false,
  ];
  let timer = setTimeout(abort, leftMs);
  run.addEventListener("abort", abort);
  if (run.aborted) abort();

  return {
    signal: controller.signal,
    hasRunOut: () => controller.signal.aborted && !run.aborted,
    async excusing(wait) {
      if (waits++ === 0) {
        clearTimeout(timer);
        leftMs -= performance.now() - since;
      }
      try {
        return await wait();
      } finally {
        if (--waits === 0 && !isStopped)
          [since, timer] = [performance.now(), setTimeout(abort, Math.max(0, leftMs))];
      }
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      run.removeEventListener("abort", abort);
    },
  };
}
