import type { Settings } from "@yantra/config";
import type { Registry, ToolResult } from "@yantra/core";

/** Bounds one registry's sessions, and closes those that have been idle. */
export interface SessionPool {
  /** The registry, with its calls counted. */
  readonly registry: Registry;
  /** Why that many more calls cannot be taken now, if they cannot. */
  refusal(sessionId: string, calls: number): string | undefined;
  /** Resolves when no call is under way. From now on, no new one should be taken. */
  drain(): Promise<void>;
  isDraining(): boolean;
  isBusy(): boolean;
  /** For a registry that has been closed, which the sessions' timers would keep in memory. */
  forgetAll(): void;
}

/** All of a token's sessions together may queue this many times what one may. */
const QUEUES_PER_TOKEN = 10;

export function createSessionPool(registry: Registry, limits: Settings["server"]): SessionPool {
  const sessions = new Map<string, { calls: number; readonly idle: NodeJS.Timeout }>();
  const waiters: (() => void)[] = [];
  let calls = 0;
  let isDraining = false;

  function forget(id: string): void {
    clearTimeout(sessions.get(id)?.idle);
    sessions.delete(id);
  }

  async function counted<T>(id: string, count: number, run: () => Promise<T>): Promise<T> {
    const session = sessions.get(id) ?? {
      calls: 0,
      idle: setTimeout(
        () => sessions.get(id)?.calls === 0 && closeSession(id),
        limits.session_idle_secs * 1000,
      ).unref(),
    };
    sessions.set(id, session);
    session.calls += count;
    calls += count;
    try {
      return await run();
    } finally {
      session.calls -= count;
      calls -= count;
      session.idle.refresh();
      if (calls === 0) for (const wake of waiters.splice(0)) wake();
    }
  }

  async function closeSession(id: string): Promise<void> {
    await registry.closeSession(id);
    // A call that has come meanwhile begins it anew.
    if (sessions.get(id)?.calls === 0) forget(id);
  }

  const counting = (view: Registry): Registry => ({
    ...view,
    subset: (choice, reason) => counting(view.subset(choice, reason)),
    execute: (name, input, options): Promise<ToolResult> =>
      counted(options?.sessionId ?? "default", 1, () => view.execute(name, input, options)),
    executeAll: (all, options) =>
      counted(options?.sessionId ?? "default", all.length, () => view.executeAll(all, options)),
    closeSession,
  });

  return {
    registry: counting(registry),
    refusal(id, more): string | undefined {
      const { max_sessions, max_queued_calls } = limits;
      const queued = sessions.get(id)?.calls;
      if (queued === undefined && sessions.size >= max_sessions)
        return `This token has ${max_sessions} sessions, which is server.max_sessions. Use one of them, or close one.`;
      if (
        (queued ?? 0) + more > max_queued_calls ||
        calls + more > QUEUES_PER_TOKEN * max_queued_calls
      )
        return `Too many calls are waiting: server.max_queued_calls is ${max_queued_calls} for a session, and ten times that for a token.`;
      return undefined;
    },
    drain(): Promise<void> {
      isDraining = true;
      return new Promise((resolve) => (calls === 0 ? resolve() : waiters.push(resolve)));
    },
    isDraining: () => isDraining,
    isBusy: () => calls > 0,
    forgetAll: () => [...sessions.keys()].forEach(forget),
  };
}
