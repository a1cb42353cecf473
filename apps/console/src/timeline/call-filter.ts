import type { CallEntry, RemoteOperator } from "@yantra/client";
import type { Route } from "../state/route.js";

export type CallFilter = NonNullable<Parameters<RemoteOperator["calls"]>[0]>;

/** The outcomes that can be chosen, with their labels. */
export const OUTCOME_CHOICES = {
  running: "Running",
  ok: "Succeeded",
  error: "Any problem",
  failed: "Failed",
  denied: "Denied",
  cancelled: "Stopped",
  timeout: "Timed out",
  interrupted: "Interrupted",
} as const;

export function filterOf({ session, tool, outcome = "", changed, search }: Route): CallFilter {
  return {
    sessionId: session,
    tool: tool?.trim() || undefined,
    outcome: Object.hasOwn(OUTCOME_CHOICES, outcome)
      ? (outcome as CallFilter["outcome"])
      : undefined,
    changed: changed ? true : undefined,
    search: search?.trim() || undefined,
  };
}

/** Whether the server would list this call. Events come unfiltered. */
export function passes(call: CallEntry, filter: CallFilter): boolean {
  const { sessionId = call.sessionId, tool = call.tool, outcome, changed, search } = filter;
  if (sessionId !== call.sessionId || tool !== call.tool) return false;
  if (changed && call.changed.length === 0) return false;
  const isProblem = call.outcome !== "ok" && call.outcome !== "running";
  if (outcome && !(outcome === "error" ? isProblem : outcome === call.outcome)) return false;
  if (!search) return true;
  const texts = [call.id, call.sessionId, call.tool, call.rule, JSON.stringify(call.input)];
  return [...texts, ...call.changed].some((it) => it?.toLowerCase().includes(search.toLowerCase()));
}
