import type { CallEntry, LogFilter } from "@yantra/core";

export type EntryFilter = Omit<LogFilter, "outcome"> & {
  readonly outcome?: CallEntry["outcome"] | "error";
};

/** Whether the filter lets the entry through, leaving `before` and `limit` aside. */
export function passes(
  entry: CallEntry,
  { sessionId, tool, outcome, since, changed, search }: EntryFilter,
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

/** A quick test of the log's own text, which is true wherever an entry in it may pass. */
export function mayPass({
  sessionId,
  tool,
  outcome,
  changed,
  search = "",
}: LogFilter): (text: string) => boolean {
  const marks = Object.entries({
    sessionId,
    tool,
    outcome: outcome === "error" ? undefined : outcome,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}":${JSON.stringify(value)}`);
  // A folder's path is stored without its last slash.
  const words = JSON.stringify(search.toLowerCase().replace(/\/$/, "")).slice(1, -1);
  return (text) =>
    marks.every((mark) => text.includes(mark)) &&
    (outcome !== "error" || /"outcome":"(?!ok")/.test(text)) &&
    (!changed || /"(?:changes|repositories)":/.test(text)) &&
    (!words || text.toLowerCase().includes(words));
}
