import { join } from "node:path";
import { peek, stateAt } from "../disk-state.js";
import type { UndoOptions, UndoReport } from "../journal.js";
import { JournalError, listOf } from "../journal-error.js";
import {
  type Change,
  checkFormat,
  type StoredEntry,
  shownPath,
  toPublic,
} from "../store/format.js";
import { newestFirst } from "../store/log-reader.js";
import { type LogWriter, newId } from "../store/log-writer.js";
import { createObjects, hashOf, type Objects } from "../store/objects.js";
import { apply, removeDrafts } from "./apply.js";
import { notCoveredBy, select } from "./history.js";
import { clearPending, isUnderWay, readPending, refuseIfPending, writePending } from "./pending.js";
import { type Found, type Plan, plan } from "./plan.js";

export interface Place {
  readonly workspaceDir: string;
  readonly folder: string;
  readonly log: LogWriter;
  readonly denies: ((path: string) => boolean) | undefined;
}

/** Reads the workspace for a plan. `keep` gets the bytes of each file, but for those that are denied. */
const lookingAt =
  ({ workspaceDir, denies }: Place, keep: (bytes: Uint8Array) => string) =>
  (path: string): Found => {
    const whole = join(workspaceDir, path);
    return peek(whole)?.isFile() && denies?.(path) ? "denied" : stateAt(whole, keep);
  };

const backwards = (changes: readonly Change[] = []): Change[] =>
  changes.map(({ path, before, after }) => ({ path, before: after, after: before }));

/** An undo takes back calls, and a redo takes back undos. Each is itself an entry. */
export async function reverse(
  place: Place,
  tool: "undo" | "redo",
  options: UndoOptions,
): Promise<UndoReport> {
  const { workspaceDir, folder } = place;
  const { id, sessionId, force = false, dryRun, confirm } = options;
  checkFormat(folder);
  refuseIfPending(folder);
  const entries = select(folder, tool, options);
  const moved = entries.find((entry) => entry.head);
  if (moved && !force) {
    throw new JournalError(
      "head_moved",
      `Nothing was changed: the call ${moved.id} moved git's HEAD from ${moved.head?.join(" to ")}. Undo does not ` +
        "touch the repository, so the files would no longer match it. Use git, or --force.",
    );
  }
  const objects = createObjects(folder);
  const steps = entries.map((entry) => backwards(entry.changes));
  const planWith = (keep: Objects["put"]): Plan =>
    checked(plan(workspaceDir, steps, lookingAt(place, keep)), force, objects);
  const preview = reportOf(entries, planWith(hashOf));
  if (dryRun || (confirm && !(await confirm(preview)))) return preview;

  // Planned anew, since the question may have taken a while. Only now is anything stored.
  const planned = planWith(objects.put);
  const entry: StoredEntry = {
    id: newId(),
    time: new Date().toISOString(),
    sessionId: "user",
    tool,
    input: { id, sessionId, force: force || undefined },
    verdict: "allow",
    rule: "user",
    outcome: "ok",
    durationMs: 0,
    changes: planned.changes,
    reverses: entries.map((it) => it.id),
  };
  writePending(folder, { pid: process.pid, entry }, true);
  carryOut(place, entry, planned, entry);
  return { id: entry.id, ...reportOf(entries, planned) };
}

export async function recover(
  place: Place,
  how: "finish" | "roll_back",
  force: boolean,
): Promise<UndoReport> {
  const { workspaceDir, folder } = place;
  const pending = checkFormat(folder) ? readPending(folder) : undefined;
  if (!pending) throw new JournalError("not_found", "No undo or redo was interrupted.");
  if (isUnderWay(pending)) refuseIfPending(folder);
  const { entry } = pending;
  const all = [...newestFirst(folder, '"changes":')];
  if (all.some(({ id }) => id === entry.id)) {
    clearPending(folder);
    throw new JournalError(
      "not_found",
      `The ${entry.tool} had been finished. It is ${entry.id} in the log.`,
    );
  }

  const objects = createObjects(folder);
  const changes = how === "finish" ? (entry.changes ?? []) : backwards(entry.changes);
  removeDrafts(workspaceDir, changes);
  const whole = plan(workspaceDir, [changes], lookingAt(place, objects.put));
  // Stopped between two steps, a path is empty or a folder still lacks its mode.
  const isBetween = (path: string): boolean =>
    whole.changes.some(
      (it) =>
        it.path === path &&
        (!it.before || (it.before.kind === "folder" && it.after?.kind !== "file")),
    );
  const planned = checked(
    { ...whole, conflicts: whole.conflicts.filter((path) => !isBetween(path)) },
    force,
    objects,
  );
  writePending(folder, { pid: process.pid, entry }, false);
  carryOut(place, entry, planned, how === "finish" ? entry : undefined);
  const entries = how === "finish" ? all.filter(({ id }) => entry.reverses?.includes(id)) : [];
  return { id: how === "finish" ? entry.id : undefined, ...reportOf(entries, planned) };
}

function carryOut(
  { workspaceDir, folder, log }: Place,
  pending: StoredEntry,
  { changes }: Plan,
  record: StoredEntry | undefined,
): void {
  const started = performance.now();
  try {
    apply(workspaceDir, changes, createObjects(folder));
    if (record) log.append({ ...record, durationMs: Math.round(performance.now() - started) });
  } catch (error) {
    writePending(folder, { entry: pending }, false);
    const advice =
      "Mend that, then finish with `yantra undo --continue`, or roll back with `yantra undo --abort`.";
    throw new Error(`The ${pending.tool} stopped halfway: ${(error as Error).message} ${advice}`, {
      cause: error,
    });
  }
  clearPending(folder);
}

function checked(planned: Plan, force: boolean, objects: Objects): Plan {
  const { conflicts, changes } = planned;
  if (conflicts.length > 0 && !force) {
    throw new JournalError(
      "conflict",
      `Nothing was changed, since ${listOf(conflicts)} ${conflicts.length > 1 ? "have" : "has"} changed since. ` +
        "With --force it goes ahead, and keeps what is there now so that it can be taken back.",
      conflicts,
    );
  }
  const gone = changes
    .filter(({ after }) => after?.kind === "file" && !objects.get(after.hash))
    .map(({ path }) => path);
  if (gone.length === 0) return planned;
  throw new JournalError(
    "expired",
    `Nothing was changed: the journal no longer has the earlier content of ${listOf(gone)} (journal.max_bytes, journal.max_age_days).`,
    gone,
  );
}

function reportOf(
  entries: readonly StoredEntry[],
  { changes, conflicts, keptFolders }: Plan,
): UndoReport {
  const kept =
    keptFolders.length > 0
      ? [`folders that now hold other files, and so stay: ${listOf(keptFolders)}`]
      : [];
  return {
    entries: entries.filter((entry) => entry.changes).map(toPublic),
    files: changes.map((it) => ({
      path: shownPath(it),
      action: !it.before ? "create" : it.after ? "change" : "delete",
    })),
    includesCommand: entries.some((entry) => entry.isCommand && entry.changes),
    overridden: conflicts,
    notCovered: [...kept, ...notCoveredBy(entries)],
  };
}
