import type { LogFilter } from "@yantra/core";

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
