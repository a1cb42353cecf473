import type { Session } from "@yantra/core";
import { type CallQueue, createCallQueue, type Turn } from "./call-queue.js";

export interface Sessions {
  enter(sessionId: string, shared: boolean): Turn & { readonly session: Session };
  /** Disposes of all state. One disposer that throws does not stop the others. */
  close(): Promise<void>;
}

interface LiveSession {
  readonly queue: CallQueue;
  readonly kept: Map<string, { readonly value: unknown; dispose(): void | Promise<void> }>;
}

export function createSessions(): Sessions {
  const live = new Map<string, LiveSession>();

  return {
    enter(id: string, shared: boolean): Turn & { readonly session: Session } {
      const { queue, kept }: LiveSession = live.get(id) ?? {
        queue: createCallQueue(),
        kept: new Map(),
      };
      live.set(id, { queue, kept });
      const turn = queue.enter(shared);

      function state<T>(
        key: string,
        create: () => T,
        dispose?: (value: T) => void | Promise<void>,
      ): T {
        if (!kept.has(key)) {
          const value = create();
          kept.set(key, { value, dispose: () => dispose?.(value) });
        }
        return kept.get(key)?.value as T;
      }

      return {
        session: { id, state },
        started: turn.started,
        leave(): void {
          turn.leave();
          // Callers may use a new id for every request, so a session with nothing to keep is let go.
          if (queue.isEmpty() && kept.size === 0) live.delete(id);
        },
      };
    },

    async close(): Promise<void> {
      const states = [...live.values()].flatMap(({ kept }) => [...kept.values()]);
      live.clear();
      await Promise.allSettled(states.map(async (state) => state.dispose()));
    },
  };
}
