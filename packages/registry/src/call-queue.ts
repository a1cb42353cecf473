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

interface Place {
  readonly shared: boolean;
  readonly start: () => void;
}

export function createCallQueue(): CallQueue {
  const waiting = new Set<Place>();
  const running = new Set<Place>();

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
      let place: Place;
      const started = new Promise<void>((start) => {
        place = { shared, start };
        waiting.add(place);
      });
      advance();
      return {
        started,
        leave(): void {
          waiting.delete(place);
          running.delete(place);
          advance();
        },
      };
    },
  };
}
