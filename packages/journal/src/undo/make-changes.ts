// Makes changes that were worked out elsewhere, as one entry that an undo takes back.
import { type Change, planChanges } from "@yantra/workspace/internal";
import type { JournalOptions } from "../journal.js";
import { JournalError, listOf } from "../journal-error.js";
import { settingOf } from "../open-journal.js";
import { entryOf } from "../record/entry.js";
import { type CallFacts, type Findings, prepareFolder, type StoredEntry } from "../store/format.js";
import { clearPending, isUndoing, readPending, refuseIfInterrupted } from "../store/pending.js";
import type { OpenStore } from "../store/store.js";
import { asJob, carryOut, changedMeanwhile, type Job, makeReady, userCall } from "./job.js";
import { settlePending } from "./recover.js";
import { refuseIfInConflict } from "./refusals.js";

interface Wanted
  extends Pick<CallFacts, "tool" | "input">,
    Pick<Findings, "ignored" | "notCovered"> {
  /** Each `before` is what the path must still hold. */
  readonly changes: readonly Change[];
  /** Puts the content of each new file into the store. It may be called again. */
  supply(store: OpenStore): Promise<void>;
  /** Called with the entry's id once all is checked, and before any file changes. */
  begin(id: string): Promise<void>;
}

function withLockedJob<T>(options: JournalOptions, work: (job: Job) => Promise<T>): Promise<T> {
  const context = settingOf(options);
  // The lock is named after the folder, so that must be there.
  prepareFolder(context.folder);
  return asJob(context, (job) => job.locked(() => work(job))).finally(context.log.close);
}

/** All or none, unless it rejects with the code `interrupted`. Resolves to the entry's id. */
export function makeChanges(options: JournalOptions, wanted: Wanted): Promise<string> {
  const { tool, input, changes, ignored, notCovered } = wanted;
  return withLockedJob(options, async (job) => {
    const { workspaceDir, folder, log } = job.context;
    refuseIfInterrupted(folder);
    const [call, started] = [userCall(tool, input), performance.now()];
    const ready = await job.store
      .use(async (open) => {
        const plan = await planChanges(workspaceDir, [changes], job.lookFor([changes], open));
        const [overtaken] = plan.conflicts;
        if (overtaken !== undefined) throw changedMeanwhile(tool, overtaken);
        refuseIfInConflict(plan, false);
        await wanted.supply(open);
        await wanted.begin(call.id);
        const found = { changes: plan.changes, ignored, notCovered };
        const entry = entryOf(call, { outcome: "ok", durationMs: 0 }, found);
        return makeReady(job.context, open, plan, { entry });
      })
      .catch((error) => {
        clearPending(folder);
        throw error;
      });
    const overtaken = await carryOut(job, ready, undefined).catch(async (error: Error) => {
      await settlePending(job, "roll_back", false).catch(() => {
        throw new JournalError("interrupted", error.message);
      });
      const { cause } = error;
      throw new Error(`Nothing was changed, since the ${tool} failed: ${Object(cause).message}`, {
        cause,
      });
    });
    if (overtaken === undefined) {
      try {
        log.append({ ...ready.pending.entry, durationMs: Math.round(performance.now() - started) });
      } catch (error) {
        throw new JournalError(
          "interrupted",
          `The files were changed, but the ${tool} could not be logged: ${(error as Error).message} Fix that, then run \`yantra undo --continue\`.`,
        );
      }
    }
    clearPending(folder);
    if (overtaken !== undefined) throw changedMeanwhile(tool, overtaken);
    return call.id;
  });
}

/** The entry that a kill has left half done, if any. */
export function findInterrupted({ folder }: JournalOptions): StoredEntry | undefined {
  return isUndoing(folder, () => {}) ? undefined : readPending(folder)?.entry;
}

/** Rolls back what a kill left half done, if `isMeant` says so. For anything else that is unfinished, it rejects. */
export async function rollBackInterrupted(
  options: JournalOptions,
  isMeant: (entry: Pick<StoredEntry, "tool" | "input">) => boolean,
): Promise<void> {
  if (!readPending(options.folder)) return;
  await withLockedJob(options, async (job) => {
    const pending = readPending(options.folder);
    if (!pending || !isMeant(pending.entry)) return refuseIfInterrupted(options.folder);
    await settlePending(job, "roll_back", false).catch((error) => {
      if (error.code === "conflict")
        throw new JournalError(
          "interrupted",
          `An earlier ${pending.entry.tool} was interrupted, and ${listOf(error.paths)} changed since. Roll it back with \`yantra undo --abort --force\`, and then try again.`,
          error.paths,
        );
      // Otherwise it had been finished.
      if (error.code !== "not_found") throw error;
    });
  });
}
