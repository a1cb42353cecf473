import type { JournalContext } from "../context.js";
import type { UndoOptions, UndoReport } from "../journal.js";
import { entryOf } from "../record/entry.js";
import { clearPending, refuseIfInterrupted } from "../store/pending.js";
import { type Selected, select } from "./history.js";
import { asJob, carryOut, changedMeanwhile, makeReady, userCall } from "./job.js";
import { planReversal, reportOf } from "./plan-reversal.js";
import { refuseIfUnsafe, verifyContents } from "./refusals.js";

/** An undo takes back calls, and a redo takes back undos. Each is itself an entry. */
export function reverse(
  context: JournalContext,
  tool: "undo" | "redo",
  options: UndoOptions,
): Promise<UndoReport> {
  const { folder } = context;
  const { id, sessionId, force = false, git = false, dryRun, confirm } = options;
  return asJob(context, async (job) => {
    function choose(): Selected[] {
      refuseIfInterrupted(folder);
      const chosen = select(folder, tool, options);
      if (!force) refuseIfUnsafe(chosen, git);
      return chosen;
    }

    let shown: Selected[] | undefined;
    if (dryRun || confirm) {
      const preview = await job.locked(async () => {
        const entries = choose();
        shown = entries;
        return job.store.use(async (open) => {
          const reversal = await planReversal(context, open, entries, {
            force,
            lookFor: job.lookFor,
          });
          await verifyContents(reversal.plan, open);
          return reportOf(entries, reversal);
        });
      });
      if (dryRun || !(await confirm?.(preview))) return preview;
    }

    return job.locked(async () => {
      refuseIfInterrupted(folder);
      const entries = shown ?? choose();
      const input = { id, sessionId, force: force || undefined, git: git || undefined };
      const call = userCall(tool, input);
      // Planned anew, since a question may have taken a while.
      const { ready, report } = await job.store
        .use(async (open) => {
          const reversal = await planReversal(context, open, entries, {
            force,
            lookFor: (steps) => job.lookFor(steps, open),
          });
          const { plan, changes, repositories } = reversal;
          const ignored = [...new Set(entries.flatMap((it) => it.ignored ?? []))];
          const entry = {
            ...entryOf(call, { outcome: "ok", durationMs: 0 }, { changes, repositories, ignored }),
            reverses: entries.flatMap((it) => it.parts),
          };
          const pending = { entry, changes: repositories.length > 0 ? plan.changes : undefined };
          return {
            ready: await makeReady(context, open, plan, pending),
            report: reportOf(entries, reversal),
          };
        })
        .catch((error) => {
          clearPending(folder);
          throw error;
        });
      const overtaken = await carryOut(job, ready, ready.pending.entry);
      clearPending(folder);
      if (overtaken !== undefined) throw changedMeanwhile(tool, overtaken);
      return { id: call.id, ...report };
    });
  });
}
