import { join } from "node:path";
import { newCallId } from "@yantra/core";
import {
  applyChanges,
  backwards,
  type Found,
  type Keep,
  type Plan,
  peek,
  planChanges,
  removeLeftovers,
  stateAt,
} from "@yantra/workspace";
import type { UndoOptions, UndoReport } from "../journal.js";
import { JournalError } from "../journal-error.js";
import { checkFormat, type StoredEntry } from "../store/format.js";
import { newestFirst } from "../store/log-reader.js";
import type { LogWriter } from "../store/log-writer.js";
import { createObjects, hashOf } from "../store/objects.js";
import { checked, reportOf } from "./checked-plan.js";
import { select } from "./history.js";
import {
  clearPending,
  lockUndo,
  readPending,
  refuseIfInterrupted,
  writePending,
} from "./pending.js";

export interface UndoContext {
  readonly workspaceDir: string;
  readonly folder: string;
  readonly log: LogWriter;
  readonly denies: ((path: string) => boolean) | undefined;
  warn(message: string): void;
}

/** Reads the workspace for a plan. `keep` gets the bytes of each file, but for those that are denied. */
const lookingAt =
  ({ workspaceDir, denies }: UndoContext, keep: Keep) =>
  (path: string): Found => {
    const whole = join(workspaceDir, path);
    return peek(whole)?.isFile() && denies?.(path) ? "denied" : stateAt(whole, keep);
  };

async function locked<T>({ folder, warn }: UndoContext, work: () => Promise<T>): Promise<T> {
  checkFormat(folder);
  const release = lockUndo(folder, warn);
  return work().finally(release);
}

/** An undo takes back calls, and a redo takes back undos. Each is itself an entry. */
export async function reverse(
  context: UndoContext,
  tool: "undo" | "redo",
  options: UndoOptions,
): Promise<UndoReport> {
  const { workspaceDir, folder } = context;
  const { id, sessionId, force = false, dryRun, confirm } = options;
  const objects = createObjects(folder);
  async function planFor(entries: readonly StoredEntry[], keep: Keep): Promise<Plan> {
    const steps = entries.map((entry) => backwards(entry.changes));
    return checked(
      await planChanges(workspaceDir, steps, lookingAt(context, keep)),
      force,
      objects,
    );
  }

  const [entries, preview] = await locked(context, async () => {
    refuseIfInterrupted(folder);
    const chosen = select(folder, tool, options);
    if (!force) refuseIfHeadMoved(chosen);
    return [chosen, reportOf(chosen, await planFor(chosen, hashOf))] as const;
  });
  if (dryRun || (confirm && !(await confirm(preview)))) return preview;

  return locked(context, async () => {
    refuseIfInterrupted(folder);
    // Planned anew, since the question may have taken a while. Only now is anything stored.
    const planned = await planFor(entries, objects.put);
    const entry: StoredEntry = {
      id: newCallId(),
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
    const overtaken = await carryOut(context, entry, planned, entry);
    clearPending(folder);
    if (overtaken !== undefined) throw changedMeanwhile(tool, overtaken);
    return { id: entry.id, ...reportOf(entries, planned) };
  });
}

export function recover(
  context: UndoContext,
  how: "finish" | "roll_back",
  force: boolean,
): Promise<UndoReport> {
  const { workspaceDir, folder } = context;
  return locked(context, async () => {
    const entry = readPending(folder)?.entry;
    if (!entry) throw new JournalError("not_found", "No undo or redo was interrupted.");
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
    removeLeftovers(workspaceDir, changes);
    const whole = await planChanges(workspaceDir, [changes], lookingAt(context, objects.put));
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
    const overtaken = await carryOut(context, entry, planned, how === "finish" ? entry : undefined);
    if (overtaken !== undefined) throw changedMeanwhile(entry.tool, overtaken);
    clearPending(folder);
    const entries = how === "finish" ? all.filter(({ id }) => entry.reverses?.includes(id)) : [];
    return { id: how === "finish" ? entry.id : undefined, ...reportOf(entries, planned) };
  });
}

/** If somebody changes a file meanwhile, it takes back what it has done, and resolves to that path. */
async function carryOut(
  context: UndoContext,
  pending: StoredEntry,
  { changes }: Plan,
  record: StoredEntry | undefined,
): Promise<string | undefined> {
  const { workspaceDir, folder, log, warn } = context;
  await writePending(folder, { pid: process.pid, entry: pending });
  const started = performance.now();
  const objects = createObjects(folder);
  function contentOf(hash: string): Uint8Array {
    const bytes = objects.get(hash);
    if (!bytes) throw new Error("a stored file has just been removed from the journal.");
    return bytes;
  }
  try {
    const overtaken = await applyChanges(changes, {
      workspaceDir,
      look: lookingAt(context, hashOf),
      contentOf,
      warn,
    });
    if (record && overtaken === undefined)
      log.append({ ...record, durationMs: Math.round(performance.now() - started) });
    return overtaken;
  } catch (error) {
    await writePending(folder, { entry: pending });
    const advice =
      "Fix that, then finish with `yantra undo --continue`, or roll back with `yantra undo --abort`.";
    throw new Error(`The ${pending.tool} stopped halfway: ${(error as Error).message} ${advice}`, {
      cause: error,
    });
  }
}

function changedMeanwhile(tool: string, path: string): JournalError {
  return new JournalError(
    "conflict",
    `Nothing was changed, since another process changed ${JSON.stringify(path)} during the ${tool}. Try again when it is done.`,
    [path],
  );
}

function refuseIfHeadMoved(entries: readonly StoredEntry[]): void {
  const moved = entries.find((entry) => entry.head);
  if (!moved) return;
  throw new JournalError(
    "head_moved",
    `Nothing was changed: the call ${moved.id} moved git's HEAD from ${moved.head?.join(" to ")}. Undo does not ` +
      "touch the repository, so the files would no longer match it. Use git, or --force.",
  );
}
