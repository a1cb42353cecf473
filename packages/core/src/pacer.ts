const MS_BETWEEN_PAUSES = 20;

/** Keeps a long loop from holding up timers and other calls: `if (pacer.isDue()) await pacer.pause()`. */
export interface Pacer {
  isDue(): boolean;
  pause(): Promise<void>;
}

export function createPacer(): Pacer {
  let resumed = performance.now();
  // Were each waiter to resume in its own callback, each would get a whole share before any timer ran.
  let pausing: Promise<void> | undefined;
  return {
    isDue: () => performance.now() - resumed > MS_BETWEEN_PAUSES,
    pause(): Promise<void> {
      pausing ??= new Promise((resume) => setImmediate(resume)).then(() => {
        [resumed, pausing] = [performance.now(), undefined];
      });
      return pausing;
    },
  };
}
