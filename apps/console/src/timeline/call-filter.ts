import type { CallFilter } from "@yantra/core";
import type { Route } from "../state/route.js";

/** The outcomes that can be chosen, with their labels. */
export const OUTCOME_CHOICES = {
  running: "Running",
  ok: "Completed",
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
