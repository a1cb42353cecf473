import type { CallObserver, ObservedCall, WorkspaceView } from "@yantra/core";
import type { Release } from "./open-jobs.js";

/**
 * Holds a job open during each call, and while the background processes that a call started are running.
 * Both can outlast their request: an MCP client answers a question in a request of its own.
 */
export function holdWhileWorking(hold: () => Release): CallObserver {
  const calls = new WeakMap<ObservedCall, { readonly release: Release; view?: WorkspaceView }>();
  return {
    before(call, view): void {
      const held = calls.get(call);
      if (held) held.view = view;
    },
    onEvent({ kind }, call): void {
      if (kind === "queued") calls.set(call, { release: hold() });
      const held = kind === "ended" && calls.get(call);
      if (held)
        void Promise.resolve(held.view?.backgroundEnded?.()).then(held.release, held.release);
    },
  };
}
