// A server counts its own calls as they pass. A console makes none, so it counts those in the workspace's log.
import { setTimeout as delay } from "node:timers/promises";
import type { CallObserver, ObservedCall, Operator } from "@yantra/core";
import type { Metrics } from "./metrics.js";

const RETRY_MS = 1000;

/** Whether the registry had found the tool, by how the call ended. */
const wasFound = (outcome: string, hasVerdict: boolean): boolean =>
  hasVerdict || outcome === "invalid_input" || outcome === "denied";

export function countOwnCalls(metrics: Metrics): {
  readonly metrics: Metrics;
  readonly observer: CallObserver;
  running(): number;
} {
  const starts = new WeakMap<ObservedCall, number>();
  let running = 0;
  const onEvent: CallObserver["onEvent"] = (event, call) => {
    if (event.kind === "queued") running++;
    if (event.kind === "started") starts.set(call, performance.now());
    if (event.kind !== "ended") return;
    running--;
    const [{ result }, start] = [event, starts.get(call)];
    const outcome = result.ok ? "ok" : result.error.code;
    metrics.countCall({
      tool: call.name,
      isKnownTool: wasFound(outcome, call.decision !== undefined),
      outcome,
      durationMs: start === undefined ? undefined : performance.now() - start,
    });
  };
  return { metrics, observer: { onEvent }, running: () => running };
}

/** Goes on until the signal aborts. */
export async function countLoggedCalls(
  metrics: Metrics,
  operator: Operator,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    try {
      for await (const event of operator.events(signal)) {
        if (event.type !== "call" || event.call.outcome === "running") continue;
        const { tool, outcome, verdict, durationMs } = event.call;
        const isKnownTool = wasFound(outcome, verdict !== null);
        // The log gives 0 for a call that never started.
        metrics.countCall({ tool, isKnownTool, outcome, durationMs: durationMs || undefined });
      }
    } catch {
      // The console's other routes report a log that cannot be read.
    }
    await delay(RETRY_MS, undefined, { signal }).catch(() => {});
  }
}
