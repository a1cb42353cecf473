import { setTimeout } from "node:timers/promises";
import { createPacer, passesFilter } from "@yantra/core";
import type { JournalEntry, LogFilter } from "./journal.js";
import { JournalError } from "./journal-error.js";
import { mayPass } from "./log-filter.js";
import { toPublic } from "./store/format.js";
import {
  blocksNewestFirst,
  endOfLog,
  linesIn,
  newestFirst,
  parseEntry,
  readSince,
} from "./store/log-reader.js";

const POLL_MS = 200;

/** How the line of the entry with this id begins. */
export const startOf = (id: string): string => `{"id":${JSON.stringify(id)},`;

export async function readLog(folder: string, filter: LogFilter): Promise<JournalEntry[]> {
  const [isCandidate, pacer] = [mayPass(filter), createPacer()];
  const entries: JournalEntry[] = [];
  let sought = filter.before === undefined ? undefined : startOf(filter.before);
  for (const block of blocksNewestFirst(folder)) {
    if (pacer.isDue()) await pacer.pause();
    if (entries.length === filter.limit && !sought) break;
    if (sought ? !block.includes(sought) : !isCandidate(block.toString())) continue;
    for (const line of linesIn(block).reverse()) {
      if (sought) {
        if (line.startsWith(sought)) sought = undefined;
        continue;
      }
      if (entries.length === filter.limit) return entries.reverse();
      const stored = isCandidate(line) && parseEntry(line);
      const entry = stored && toPublic(stored);
      if (entry && passesFilter(entry, filter)) entries.push(entry);
    }
  }
  if (sought)
    throw new JournalError("not_found", `No entry has the id ${JSON.stringify(filter.before)}.`);
  return entries.reverse();
}

export function findEntry(folder: string, id: string): JournalEntry | undefined {
  const start = startOf(id);
  for (const entry of newestFirst(folder, (text) => text.includes(start)))
    if (entry.id === id) return toPublic(entry);
  return undefined;
}

/** Returns the function that gives what has been logged since its last call, or at first since now. */
export function tailLog(folder: string): () => JournalEntry[] {
  let position = endOfLog(folder);
  return () => {
    const added = readSince(folder, position);
    position = added.position;
    return added.entries.map(toPublic);
  };
}

export async function* followLog(
  folder: string,
  filter: LogFilter,
  signal: AbortSignal | undefined,
): AsyncGenerator<JournalEntry> {
  const takeNew = tailLog(folder);
  const past = await readLog(folder, filter);
  const given = new Set(past.map(({ id }) => id));
  yield* past;
  while (!signal?.aborted) {
    yield* takeNew().filter((entry) => !given.has(entry.id) && passesFilter(entry, filter));
    await setTimeout(POLL_MS);
  }
}
