import { join } from "node:path";
import type { DraftSummary, Drafts } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import { findInterrupted, rollBackInterrupted } from "@yantra/journal/internal";
import { draftNames, isDraftInUse, peek, realOf, withLock } from "@yantra/workspace";
import {
  checkDraftName,
  DraftError,
  type DraftRecord,
  findDraft,
  removeDraft,
} from "@yantra/workspace/internal";
import { applyDraft, isApplyOf } from "./apply.js";
import type { DraftsContext } from "./context.js";
import { countChanges, diffOf } from "./describe-plan.js";
import { withPlan } from "./plan/plan-draft.js";

export function createDrafts(context: DraftsContext): Drafts {
  const { draftsDir } = context;

  function notFound(name: string): DraftError {
    const names = draftNames(draftsDir);
    const others =
      names.length > 0
        ? `The drafts are ${names.join(", ")}.`
        : `${context.workspaceDir} has no drafts.`;
    return new DraftError("not_found", `There is no draft named ${name}. ${others}`);
  }
  function recordOf(name: string): DraftRecord {
    const record = findDraft(draftsDir, name);
    if (record) return record;
    throw notFound(name);
  }

  /** Applies and discards take turns across processes, so that each apply merges with the one before it. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const folder = peek(`${draftsDir}/.`);
    return folder ? withLock({ folder, name: ".apply" }, {}, work) : work();
  }

  function wasInterrupted(name: string): boolean {
    const entry = findInterrupted(context.journal);
    return entry !== undefined && isApplyOf(name)(entry);
  }
  function warnIfInterrupted(name: string): void {
    if (!wasInterrupted(name)) return;
    (context.journal.onWarning ?? processWarning)(
      `An apply of the draft ${name} was interrupted, so the workspace has only a part of it. Finish it with \`yantra draft apply ${name}\`, or roll it back with \`yantra undo --abort\`.`,
    );
  }

  /** Undefined for a draft that has just been discarded. */
  async function summaryOf(name: string): Promise<DraftSummary | undefined> {
    const folder = join(draftsDir, name);
    let record: DraftRecord | undefined;
    const facts = (): Pick<DraftSummary, "name" | "kind" | "createdAt" | "isInUse"> => ({
      name,
      kind: record?.kind ?? (peek(join(folder, "upper")) ? "overlay" : "copy"),
      createdAt: new Date(record?.createdAt ?? peek(folder)?.birthtimeMs ?? 0).toISOString(),
      isInUse: isDraftInUse({ folder }),
    });
    try {
      record = recordOf(name);
      return await withPlan(context, record, {}, async (plan) => {
        const [changes, { commits, leftOut }] = [countChanges(plan), plan];
        const hasOthers = leftOut.some(({ why }) => why !== "regenerable");
        return {
          ...facts(),
          changes,
          commits,
          hasUnappliedWork: changes + commits > 0 || hasOthers,
        };
      });
    } catch (error) {
      if (!draftNames(draftsDir).includes(name)) return undefined;
      const problem = (error as Error).message;
      return { ...facts(), changes: 0, commits: 0, hasUnappliedWork: true, problem };
    }
  }

  return {
    async list(): Promise<DraftSummary[]> {
      draftNames(draftsDir).forEach(warnIfInterrupted);
      const summaries: (DraftSummary | undefined)[] = [];
      for (const name of draftNames(draftsDir)) summaries.push(await summaryOf(name));
      return summaries.filter((it) => it !== undefined);
    },
    async diff(name, options = {}) {
      warnIfInterrupted(name);
      return withPlan(context, recordOf(name), options, (plan) => diffOf(plan, options));
    },
    apply: (name, options = {}) => inTurn(async () => applyDraft(context, recordOf(name), options)),
    discard: (name, { force = false } = {}) =>
      inTurn(async () => {
        checkDraftName(name);
        const folder = realOf(join(draftsDir, name));
        if (!folder || !draftNames(draftsDir).includes(name)) throw notFound(name);
        if (wasInterrupted(name)) await rollBackInterrupted(context.journal, isApplyOf(name));
        // For one that is in use, the removal gives the better reason.
        const summary = force || isDraftInUse({ folder }) ? undefined : await summaryOf(name);
        if (summary?.hasUnappliedWork) throw unapplied(summary);
        await removeDraft({ name, folder });
      }),
  };
}

function unapplied({ name, problem }: DraftSummary): DraftError {
  const why = problem
    ? `may have work that has not been applied: ${problem.replace(/\.?$/, ".")}`
    : `has work that has not been applied. \`yantra draft diff ${name}\` shows it.`;
  return new DraftError(
    "unapplied",
    `Nothing was removed, since the draft ${name} ${why} With the option \`force\` it is discarded anyway.`,
  );
}
