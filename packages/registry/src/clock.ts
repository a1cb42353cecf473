/** Measures a call's running time. It stands still while a child call waits for an approval. */
export interface Clock {
  start(limitMs: number, onExpiry: () => void): void;
  stop(): void;
  /** Awaits `work` with this clock stopped, and those of the calls above it. */
  pausedFor<T>(work: () => T | Promise<T>): Promise<T>;
}

/** Past this, a timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function createClock(parent: Clock | undefined): Clock {
  let timer: NodeJS.Timeout | undefined;
  let expire: (() => void) | undefined;
  let [leftMs, resumed, pauses] = [0, 0, 0];

  function resume(): void {
    resumed = performance.now();
    if (expire) timer = setTimeout(expire, Math.min(Math.max(leftMs, 0), LONGEST_TIMER_MS));
  }
  return {
    start(limitMs, onExpiry): void {
      [leftMs, expire] = [limitMs, onExpiry];
      resume();
    },
    stop(): void {
      clearTimeout(timer);
      expire = undefined;
    },
    async pausedFor(work) {
      if (pauses++ === 0) {
        clearTimeout(timer);
        leftMs -= performance.now() - resumed;
      }
      try {
        return await (parent ? parent.pausedFor(work) : work());
      } finally {
        if (--pauses === 0) resume();
      }
    },
  };
}
