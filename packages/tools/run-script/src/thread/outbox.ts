import type { ScriptCall } from "../messages.js";

const MAX_READS_AT_ONCE = 10;

interface Waiting {
  readonly id: number;
  readonly onlyReads: boolean;
  /** Takes the input out of the engine's memory, where it counts against the script's limit until then. */
  take(): ScriptCall;
}

export interface Outbox {
  add(call: Waiting): void;
  answered(id: number): void;
  /** Sends the calls whose turn has come. */
  flush(): void;
  isEmpty(): boolean;
}

/**
 * A script's calls, held until their turn. The registry would keep their order too, but holding them here bounds
 * the inputs and results that lie outside the engine. And when one change in a `Promise.all` fails the script,
 * the later ones have not started.
 */
export function createOutbox(send: (call: ScriptCall) => void): Outbox {
  const waiting = new Set<Waiting>();
  const sent = new Map<number, boolean>();
  const hasRoomFor = ({ onlyReads }: Waiting): boolean =>
    sent.size === 0 ||
    (onlyReads && sent.size < MAX_READS_AT_ONCE && [...sent.values()].every(Boolean));
  return {
    add: (call) => void waiting.add(call),
    answered: (id) => void sent.delete(id),
    flush(): void {
      for (const call of waiting) {
        if (!hasRoomFor(call)) return;
        waiting.delete(call);
        sent.set(call.id, call.onlyReads);
        send(call.take());
      }
    },
    isEmpty: () => waiting.size + sent.size === 0,
  };
}
