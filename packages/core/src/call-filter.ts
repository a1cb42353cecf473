import type { CallEntry, CallFilter } from "./operator.js";

/** Whether the filter lets the entry through, leaving `before` and `limit` aside. */
export function passesFilter(
  entry: CallEntry,
  { sessionId, tool, outcome, since, changed, search }: CallFilter,
): boolean {
  return (
    (sessionId === undefined || entry.sessionId === sessionId) &&
    (tool === undefined || entry.tool === tool) &&
    (outcome === undefined ||
      (outcome === "error"
        ? entry.outcome !== "ok" && entry.outcome !== "running"
        : entry.outcome === outcome)) &&
    (since === undefined || entry.time >= since.toISOString()) &&
    (!changed || entry.changed.length > 0) &&
    (!search ||
      holds(
        [entry.id, entry.sessionId, entry.tool, entry.rule, entry.input, entry.changed],
        search.toLowerCase(),
      ))
  );
}

function holds(value: unknown, text: string): boolean {
  if (typeof value !== "object") return String(value).toLowerCase().includes(text);
  return value !== null && Object.values(value).some((it) => holds(it, text));
}
