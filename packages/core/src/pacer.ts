const MS_BETWEEN_PAUSES = 20;

/** Keeps a long loop from holding up timers and other calls: `if (pacer.isDue()) await pacer.pause()`. */
export interface Pacer {
  isDue(): boolean;
  pause(): Promise<void>;
}

export function createPacer(): Pacer {
  let resumed = performance.now();
  return {
    isDue: () => performance.now() - resumed > MS_BETWEEN_PAUSES,
    async pause(): Promise<void> {
      await new Promise((resume) => setImmediate(resume));
      resumed = performance.now();
    },
  };
}
