// Two snapshots show all that changed between them. This takes out what other calls are known to have done.
import {
  backwards,
  type Change,
  isSameState,
  netChanges,
  type SnapshotFolder,
  type State,
  stateIn,
} from "@yantra/workspace/internal";
import type { StoredEntry } from "../store/format.js";
import { type Position, readSince } from "../store/log-reader.js";
import { readPending } from "../store/pending.js";
import { isCommand, readRunning, writesIn } from "../store/running.js";

/** What else has gone on since a command began. */
export interface Others {
  /** Oldest first. */
  readonly entries: readonly StoredEntry[];
  /** The ids of the commands that are still running. */
  readonly running: readonly string[];
  /** The writes of calls that have not ended. */
  readonly writes: readonly Change[];
  readonly beingWritten: ReadonlySet<string>;
  /** What an undo that is under way means to do. */
  readonly undoing: readonly Change[];
}

export interface Family {
  readonly id: string;
  readonly parentId?: string;
  readonly children?: ReadonlySet<string>;
}

/** Leaves out the call itself, and the calls below it. */
export function readOthers(
  folder: string,
  position: Position,
  { id, parentId, children }: Family,
): Others {
  // In this order, since a call writes its entry before it removes its record.
  const running = readRunning(folder, id);
  const pending = readPending(folder);
  const { entries } = readSince(folder, position);
  const family = new Set([id, ...(children ?? [])]);
  // An entry comes after those of its children.
  for (const entry of entries.toReversed())
    if (family.has(entry.parentId ?? "")) family.add(entry.id);
  const logged = new Set(entries.map((entry) => entry.id));
  const unlogged = running.filter(({ call }) => !logged.has(call.id));
  const writes = unlogged.map(({ steps }) => writesIn(steps));
  return {
    entries: entries.filter((entry) => !family.has(entry.id)),
    running: unlogged
      .filter((it) => isCommand(it) && it.call.id !== parentId && it.isAlive())
      .map(({ call }) => call.id),
    writes: writes.flatMap(({ done }) => done),
    beingWritten: new Set(writes.flatMap(({ begun }) => begun.map(({ path }) => path))),
    undoing: pending?.entry.changes ?? [],
  };
}

/** The command's own part of `changes`, and the paths where that cannot be told. */
export function withoutOthers(
  changes: readonly Change[],
  { entries, writes, beingWritten, undoing }: Others,
): { own: Change[]; inDoubt: string[] } {
  const byPath = (list: readonly Change[]): Map<string, Change> =>
    new Map(list.map((it) => [it.path, it]));
  const [theirs, undone] = [
    byPath(netChanges([...entries.map((it) => it.changes ?? []), writes])),
    byPath(undoing),
  ];
  const inDoubt: string[] = [];
  const own = changes.flatMap((change): Change | [] => {
    const { path, before, after } = change;
    if (beingWritten.has(path) || (undone.has(path) && isSameState(undone.get(path)?.after, after)))
      return [];
    const other = theirs.get(path);
    // Theirs came before the first snapshot, or after the second.
    if (!other || isSameState(other.after, before) || isSameState(other.before, after))
      return change;
    if (isSameState(other.before, before))
      return isSameState(other.after, after) ? [] : { path, before: other.after, after };
    if (isSameState(other.after, after)) return { path, before, after: other.before };
    inDoubt.push(path);
    return { path, before: other.after, after };
  });
  return { own, inDoubt };
}

/**
 * Where the command and another call cancelled each other out, the two snapshots are alike. `entries` began after
 * the first snapshot, and ended before the second.
 */
export function cancelledOut(
  entries: readonly StoredEntry[],
  snapshots: readonly SnapshotFolder[],
): { own: Change[]; inDoubt: string[] } {
  const theirs = netChanges(entries.map((it) => it.changes ?? []));
  const isInBoth = (path: string, state: State | undefined): boolean =>
    snapshots
      .map((it) => stateIn(it, path))
      .every((it) => typeof it !== "string" && isSameState(it, state));
  return {
    own: backwards(theirs.filter(({ path, before }) => isInBoth(path, before))),
    // The command came first, but its entry comes second, so no order of undoing gives the first state.
    inDoubt: theirs.filter(({ path, after }) => isInBoth(path, after)).map(({ path }) => path),
  };
}
