import type { Session } from "@yantra/core";
import { type CallQueue, createCallQueue, type Turn } from "./call-queue.js";

/** Two views of one session, whose keys never meet. */
export interface SessionViews {
  /** For `ctx.session`. */
  readonly forTools: Session;
  /** For what the registry and the host keep, such as approvals. No tool can reach it. */
  readonly own: Session;
}

export interface Sessions {
  enter(sessionId: string, shared: boolean): Turn & { readonly session: SessionViews };
  /** What the registry or the host keeps for a session under this key, if anything. */
  find(sessionId: string, key: string): unknown;
  /** Takes a turn in the session, and disposes of its state. */
  end(sessionId: string): Promise<void>;
  /** Disposes of all state. One disposer that throws does not stop the others. */
  close(): Promise<void>;
}

interface LiveSession {
  readonly queue: CallQueue;
  readonly kept: Map<string, { readonly value: unknown; dispose(): void | Promise<void> }>;
}

export function createSessions(): Sessions {
  const live = new Map<string, LiveSession>();

  const ending = new Set<Promise<unknown>>();

  function dispose({ kept }: LiveSession): Promise<unknown> {
    const states = [...kept.values()];
    kept.clear();
    const done = Promise.allSettled(states.map(async (state) => state.dispose()));
    ending.add(done);
    return done.finally(() => ending.delete(done));
  }

  const sessions: Sessions = {
    enter(id: string, shared: boolean): Turn & { readonly session: SessionViews } {
      const { queue, kept }: LiveSession = live.get(id) ?? {
        queue: createCallQueue(),
        kept: new Map(),
      };
      live.set(id, { queue, kept });
      const turn = queue.enter(shared);

      const view = (owner: string): Session => ({
        id,
        state<T>(name: string, create: () => T, dispose?: (value: T) => void | Promise<void>): T {
          const key = `${owner} ${name}`;
          if (!kept.has(key)) {
            const value = create();
            kept.set(key, { value, dispose: () => dispose?.(value) });
          }
          return kept.get(key)?.value as T;
        },
      });

      return {
        session: { forTools: view("tool"), own: view("yantra") },
        started: turn.started,
        leave(): void {
          turn.leave();
          // Callers may use a new id for every request, so a session with nothing to keep is let go.
          if (queue.isEmpty() && kept.size === 0) live.delete(id);
        },
      };
    },

    find: (id, key) => live.get(id)?.kept.get(`yantra ${key}`)?.value,

    async end(id: string): Promise<void> {
      const session = live.get(id);
      if (!session) return;
      const { started, leave } = sessions.enter(id, false);
      await started;
      await dispose(session);
      leave();
    },

    async close(): Promise<void> {
      const all = [...live.values()];
      live.clear();
      await Promise.all([...ending, ...all.map(dispose)]);
    },
  };
  return sessions;
}
