import { setTimeout } from "node:timers/promises";
import type { JournalEntry, LogFilter } from "./journal.js";
import { changedBy, type StoredEntry, toPublic } from "./store/format.js";
import { endOfLog, newestFirst, readSince } from "./store/log-reader.js";

const POLL_MS = 200;

function passes(
  entry: StoredEntry,
  { sessionId, tool, outcome, since, changed }: LogFilter,
): boolean {
  return (
    (sessionId === undefined || entry.sessionId === sessionId) &&
    (tool === undefined || entry.tool === tool) &&
    (outcome === undefined ||
      (outcome === "error" ? entry.outcome !== "ok" : entry.outcome === outcome)) &&
    (since === undefined || entry.time >= since.toISOString()) &&
    (!changed || changedBy(entry).length > 0)
  );
}

export function readLog(folder: string, filter: LogFilter): JournalEntry[] {
  const entries: JournalEntry[] = [];
  for (const entry of newestFirst(folder)) {
    if (entries.length === filter.limit) break;
    if (passes(entry, filter)) entries.push(toPublic(entry));
  }
  return entries.reverse();
}

export async function* followLog(
  folder: string,
  filter: LogFilter,
  signal: AbortSignal | undefined,
): AsyncGenerator<JournalEntry> {
  let position = endOfLog(folder);
  const past = readLog(folder, filter);
  const given = new Set(past.map(({ id }) => id));
  yield* past;
  while (!signal?.aborted) {
    const added = readSince(folder, position);
    position = added.position;
    yield* added.entries
      .filter((entry) => !given.has(entry.id) && passes(entry, filter))
      .map(toPublic);
    await setTimeout(POLL_MS);
  }
}
