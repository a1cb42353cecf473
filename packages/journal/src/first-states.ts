// What each path held before the first recorded call changed it.
import { type Change, type Found, isSameState, stateIn } from "@yantra/workspace/internal";
import { newestFirst } from "./store/log-reader.js";
import { readRunning, writesIn } from "./store/running.js";
import { readStarts } from "./store/starts.js";
import type { OpenStore } from "./store/store.js";

interface Timed extends Change {
  readonly startMs: number;
  readonly endMs: number;
}

/** `before` is absent where nothing was there. */
interface FirstState extends Pick<Change, "before"> {
  /** The real file's ctime, if the user saved it during that call, which may have read either version. */
  readonly racedMs?: number;
}

export interface FirstStates {
  /** Undefined where the journal cannot tell. */
  of(path: string): FirstState | undefined;
  /** Whether a call is known to have changed the path, or to have written it again as it was. */
  wasChanged(path: string): boolean;
}

/** Calls that are still running, or were killed, count too. It writes nothing. */
export async function readFirstStates(folder: string, store: OpenStore): Promise<FirstStates> {
  const byPath = new Map<string, Timed[]>();
  function add(startMs: number, durationMs: number, changes: readonly Change[]): void {
    for (const change of changes) {
      const timed = { ...change, startMs, endMs: startMs + durationMs };
      byPath.get(change.path)?.push(timed) ?? byPath.set(change.path, [timed]);
    }
  }
  // Before the log, since a call writes its entry before it removes its record.
  const running = readRunning(folder);
  for (const entry of [...newestFirst(folder, (text) => text.includes('"changes":'))].reverse())
    add(Date.parse(entry.time), entry.durationMs, entry.changes ?? []);
  const newest = readStarts(folder).reverse();
  const starts = new Map(
    newest.flatMap(({ startMs, paths }) =>
      paths.map((it) => [it.path, { ...it, startMs }] as const),
    ),
  );
  const races = new Map(
    newest.flatMap(({ startMs, raced }) =>
      raced.map(([path, ms]) => [path, { ms, startMs }] as const),
    ),
  );

  const snapshots: ((path: string) => Found)[] = [];
  for (const { call, steps } of running) {
    const { done, begun } = writesIn(steps);
    add(Date.parse(call.time), Number.POSITIVE_INFINITY, [...done, ...begun]);
    const hash = steps.find((step) => step.kind === "command")?.snapshot;
    const snapshot = hash && (await store.snapshots.load(hash));
    if (snapshot) snapshots.push((path) => stateIn(snapshot, path));
  }

  return {
    wasChanged: (path) => byPath.has(path) || starts.has(path),
    of(path): FirstState | undefined {
      const [changes, start, inSnapshot] = [byPath.get(path), starts.get(path), snapshots[0]];
      const logged = changes && earliest(sinceLastReturn(changes));
      const first = start && (!logged || start.startMs < logged.startMs) ? start : logged;
      if (!first && !inSnapshot) return undefined;
      const before = first ? first.before : inSnapshot?.(path);
      if (typeof before === "string" || before?.kind === "unkept") return undefined;
      const race = first === logged ? races.get(path) : undefined;
      const isRaced =
        race && logged && logged.startMs <= race.startMs && race.startMs <= logged.endMs;
      return { before, racedMs: isRaced ? race.ms : undefined };
    },
  };
}

/** Oldest first. A file that went, and is there again by no call's doing, is a new real one that an overlay shows. */
function sinceLastReturn(changes: readonly Timed[]): Timed[] {
  const sorted = changes.toSorted((a, b) => a.startMs - b.startMs);
  let [from, quietMs] = [0, 0];
  for (const [at, { before, startMs, endMs }] of sorted.entries()) {
    if (at > 0 && before && !sorted[at - 1]?.after && quietMs <= startMs) from = at;
    quietMs = Math.max(quietMs, endMs);
  }
  return sorted.slice(from);
}

/** Of calls that overlap, the one that began first may have come to the path last. */
function earliest(oldestFirst: readonly Timed[]): Timed {
  const rest = [...oldestFirst];
  let first = rest.shift() as Timed;
  const { endMs, before: start } = first;
  for (;;) {
    const at = rest.findIndex(
      (it) =>
        it.startMs < endMs && isSameState(it.after, first.before) && !isSameState(it.before, start),
    );
    // One that starts where the first one ends comes after it, as a change that is taken back does.
    if (at < 0 || isSameState(rest[at]?.before, first.after)) return first;
    first = rest.splice(at, 1)[0] as Timed;
  }
}
