import { backwards, planChanges, removeLeftovers } from "@yantra/workspace/internal";
import type { JournalContext } from "../context.js";
import type { UndoReport } from "../journal.js";
import { JournalError } from "../journal-error.js";
import { newestFirst } from "../store/log-reader.js";
import { clearPending, readPending } from "../store/pending.js";
import { whole } from "./history.js";
import { asJob, carryOut, changedMeanwhile, type Job, makeReady } from "./job.js";
import { reportOf } from "./plan-reversal.js";
import { refuseIfInConflict } from "./refusals.js";

type How = "finish" | "roll_back";

export function recover(context: JournalContext, how: How, force: boolean): Promise<UndoReport> {
  return asJob(context, (job) => job.locked(() => settlePending(job, how, force)));
}

/** Call it with the lock held. */
export async function settlePending(job: Job, how: How, force: boolean): Promise<UndoReport> {
  const { context } = job;
  const { workspaceDir, folder } = context;
  const pending = readPending(folder);
  if (!pending) throw new JournalError("not_found", "No undo or redo was interrupted.");
  const { entry } = pending;
  const all = [...newestFirst(folder)].filter(
    ({ id }) => id === entry.id || entry.reverses?.some((part) => part.startsWith(id)),
  );
  if (all.some(({ id }) => id === entry.id)) {
    clearPending(folder);
    throw new JournalError(
      "not_found",
      `The ${entry.tool} had been finished. It is ${entry.id} in the log.`,
    );
  }

  const isFinish = how === "finish";
  const meant = pending.changes ?? entry.changes ?? [];
  const steps = [isFinish ? meant : backwards(meant)];
  removeLeftovers(workspaceDir, meant);
  const ready = await job.store.use(async (open) => {
    const plan = await planChanges(workspaceDir, steps, job.lookFor(steps, open));
    // Stopped between two steps, a path is empty or a folder still lacks its mode.
    const between = new Set(
      plan.changes
        .filter(
          ({ before, after }) => !before || (before.kind === "folder" && after?.kind !== "file"),
        )
        .map(({ path }) => path),
    );
    const settled = { ...plan, conflicts: plan.conflicts.filter((path) => !between.has(path)) };
    refuseIfInConflict(settled, force);
    return makeReady(context, open, settled, pending);
  });
  const overtaken = await carryOut(job, ready, isFinish ? entry : undefined);
  if (overtaken !== undefined) throw changedMeanwhile(entry.tool, overtaken);
  clearPending(folder);
  const { plan } = ready;
  const reversal = { plan, changes: plan.changes, repositories: [], overridden: [], lost: [] };
  return {
    id: isFinish ? entry.id : undefined,
    ...reportOf(isFinish ? all.map(whole) : [], reversal),
  };
}
