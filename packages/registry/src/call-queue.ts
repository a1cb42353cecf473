import { createPacer } from "@yantra/core";

/** A call's place in its session's order. */
export interface Turn {
  readonly started: Promise<void>;
  /** Gives the place up, whether or not the turn has come. */
  leave(): void;
}

export interface CallQueue {
  /** Neighbouring `shared` turns overlap. Any other waits for all before it, and runs alone. */
  enter(shared: boolean): Turn;
  isEmpty(): boolean;
}

const MAX_OVERLAPPING = 10;

interface Waiter {
  readonly shared: boolean;
  readonly start: () => void;
}

export function createCallQueue(): CallQueue {
  const waiting = new Set<Waiter>();
  const running = new Set<Waiter>();

  const pacer = createPacer();

  function advance(): void {
    for (const next of waiting) {
      const [current] = running;
      if (current && !(current.shared && next.shared && running.size < MAX_OVERLAPPING)) return;
      waiting.delete(next);
      running.add(next);
      next.start();
    }
  }

  return {
    isEmpty: () => waiting.size + running.size === 0,
    enter(shared: boolean): Turn {
      let waiter: Waiter;
      const started = new Promise<void>((start) => {
        waiter = { shared, start };
        waiting.add(waiter);
      });
      advance();
      return {
        started,
        leave(): void {
          waiting.delete(waiter);
          running.delete(waiter);
          // Calls that never wait for I/O would otherwise follow each other with no turn for anybody else.
          if (waiting.size > 0 && pacer.isDue()) void pacer.pause().then(advance);
          else advance();
        },
      };
    },
  };
}
