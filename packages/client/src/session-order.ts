/**
 * `read` and `write` are calls, which the server orders once it has them. `alone` is a request that
 * gives no word until it is over, so it waits for all before it to end, and all after it wait for it.
 */
export type Manner = "read" | "write" | "alone";

/** A request's place among its session's. */
export interface Ticket {
  /** From then on it can be sent without overtaking any request that it must follow. */
  readonly ready: Promise<void>;
  /** The server has queued it. */
  markQueued(): void;
  /** It is over, whether or not it was sent. */
  leave(): void;
}

export interface SessionOrder {
  enter(sessionId: string, manner: Manner): Ticket;
  /** Resolves when every request so far has left. */
  allLeft(): Promise<unknown>;
}

interface Line {
  /** The last request that is not a read has been queued, and so have all before it. */
  readonly writesQueued: Promise<void>;
  readonly allQueued: Promise<void>;
  readonly allLeft: Promise<void>;
}

const NOW: Promise<void> = Promise.resolve();
const EMPTY: Line = { writesQueued: NOW, allQueued: NOW, allLeft: NOW };

/** HTTP requests overtake each other, so each is held until the server has those that must precede it. */
export function createSessionOrder(): SessionOrder {
  const lines = new Map<string, Line>();
  return {
    enter(sessionId, manner): Ticket {
      const ahead = lines.get(sessionId) ?? EMPTY;
      const [queued, markQueued] = latch();
      const [left, markLeft] = latch();
      // Each includes those ahead, so that a request which leaves early lets nobody pass them.
      const allQueued = ahead.allQueued.then(() => queued);
      const line = {
        writesQueued: manner === "read" ? ahead.writesQueued : allQueued,
        allQueued,
        allLeft: ahead.allLeft.then(() => left),
      };
      lines.set(sessionId, line);
      void line.allLeft.then(() => lines.get(sessionId) === line && lines.delete(sessionId));
      return {
        ready: { read: ahead.writesQueued, write: ahead.allQueued, alone: ahead.allLeft }[manner],
        markQueued,
        leave(): void {
          markQueued();
          markLeft();
        },
      };
    },
    allLeft: () => Promise.all([...lines.values()].map((line) => line.allLeft)),
  };
}

/** A promise, and the function that resolves it. */
export function latch(): [Promise<void>, () => void] {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return [opened, open];
}
