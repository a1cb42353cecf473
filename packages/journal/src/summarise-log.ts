import { createPacer, type SessionSummary } from "@yantra/core";
import { startOf } from "./read-log.js";
import { changedBy, type StoredEntry } from "./store/format.js";
import { blocksSince, newestFirst, type Position, startOfLog } from "./store/log-reader.js";

/** Returns the function that sums up each session. It reads only what has been logged since its last call. */
export function createSessionCounter(folder: string): () => Promise<SessionSummary[]> {
  const sessions = new Map<string, SessionSummary>();
  let position: Position = new Map();
  let oldest: string | undefined;
  let counting: Promise<unknown> = Promise.resolve();

  function add(entry: StoredEntry): void {
    const { sessionId: id, time } = entry;
    const known = sessions.get(id);
    const { calls = 0, errors = 0, changing = 0 } = known ?? {};
    sessions.set(id, {
      id,
      firstTime: known && known.firstTime < time ? known.firstTime : time,
      lastTime: known && known.lastTime > time ? known.lastTime : time,
      calls: calls + 1,
      errors: errors + Number(entry.outcome !== "ok"),
      changing: changing + Number(changedBy(entry).length > 0),
    });
  }

  async function count(): Promise<SessionSummary[]> {
    const first = startOfLog(folder);
    if (first !== oldest) {
      [oldest, position] = [first, new Map()];
      sessions.clear();
    }
    const pacer = createPacer();
    for (const block of blocksSince(folder, position)) {
      block.entries.forEach(add);
      position = block.position;
      if (pacer.isDue()) await pacer.pause();
    }
    return [...sessions.values()];
  }

  return () => {
    const counted = counting.then(count, count);
    counting = counted;
    return counted;
  };
}

/** The ids of the entries that stand reversed, reading no further back than the entry `oldestId`. */
export function undoneIds(folder: string, oldestId: string): Set<string> {
  const last = startOf(oldestId);
  const mayMatter = (text: string): boolean => text.includes('"reverses":[') || text.includes(last);
  const undone = new Set<string>();
  for (const { id, reverses = [] } of newestFirst(folder, mayMatter)) {
    if (id === oldestId) break;
    if (!undone.has(id)) for (const part of reverses) undone.add(part);
  }
  return undone;
}

/** How each of these entries, given oldest first, stands. One of which the log knows nothing is left out. */
export function standingOf(folder: string, ids: readonly string[]): Map<string, "done" | "undone"> {
  const [oldestId] = ids;
  if (oldestId === undefined) return new Map();
  const starts = ids.map(startOf);
  const logged = new Set<string>();
  for (const { id } of newestFirst(folder, (text) => starts.some((it) => text.includes(it)))) {
    logged.add(id);
    if (id === oldestId) break;
  }
  const undone = undoneIds(folder, oldestId);
  const known = ids.filter((id) => logged.has(id) || undone.has(id));
  return new Map(known.map((id) => [id, undone.has(id) ? "undone" : "done"]));
}
