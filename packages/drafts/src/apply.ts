import type { DraftApplyOptions, DraftApplyReport } from "@yantra/core";
import { newCallId } from "@yantra/core/internal";
import { listOf, makeChanges, type OpenStore, rollBackInterrupted } from "@yantra/journal/internal";
import { DraftError, type DraftRecord } from "@yantra/workspace/internal";
import { markLogged, saveApply } from "./applies.js";
import type { DraftsContext } from "./context.js";
import { fingerprintOf, reportOf } from "./describe-plan.js";
import { makeBranches, type TakeBack } from "./git/branches.js";
import { type Plan, withPlan } from "./plan/plan-draft.js";

const TOOL = "draft_apply";
const MAX_NAMED_CONFLICTS = 10;

/** Tells an entry of the journal that applies this draft. */
export const isApplyOf =
  (name: string) =>
  ({ tool, input }: { readonly tool: string; readonly input: unknown }): boolean =>
    tool === TOOL && Object(input).draft === name;

export async function applyDraft(
  context: DraftsContext,
  record: DraftRecord,
  options: DraftApplyOptions,
): Promise<DraftApplyReport> {
  const { name } = record;
  const { dryRun, fingerprint } = options;
  if (context.isReadOnly)
    throw new DraftError(
      "invalid_input",
      `Nothing was changed, since the profile is read-only. Choose another \`profile\` to apply the draft ${name}.`,
    );
  if (!dryRun) await rollBackInterrupted(context.journal, isApplyOf(name));
  return withPlan(context, record, options, async (plan) => {
    if (plan.conflicts.length > 0) throw inConflict(name, plan);
    if (fingerprint !== undefined && fingerprint !== fingerprintOf(plan))
      throw new DraftError(
        "conflict",
        `Nothing was changed, since the draft ${name} or the workspace has changed since that diff. Review it again.`,
      );
    if (dryRun) return reportOf(plan);
    const id = await carryOut(context, record, plan, options);
    return { ...(id && { id }), ...reportOf(plan) };
  });
}

async function carryOut(
  { journal }: DraftsContext,
  record: DraftRecord,
  plan: Plan,
  { paths, regenerable, keep }: DraftApplyOptions,
): Promise<string | undefined> {
  const { changes, arrivals, ignored } = plan;
  if (changes.length === 0) {
    await makeBranches(arrivals);
    if (plan.settled.length > 0) await noteSettled(record, plan);
    return undefined;
  }
  let takeBack: TakeBack | undefined;
  try {
    const id = await makeChanges(journal, {
      tool: TOOL,
      input: { draft: record.name, paths, regenerable, keep },
      changes,
      ignored,
      notCovered: arrivals.flatMap(({ repository, branches }) =>
        branches.map(
          ({ name }) =>
            `the branch ${name}${repository ? ` in ${JSON.stringify(repository)}` : ""}, which stays after an undo`,
        ),
      ),
      supply: (store) => supply(plan, store),
      async begin(id): Promise<void> {
        await saveApply(record, id, plan.settled, plan.contents.keepBases);
        // Before the files, so that `undo --continue` leaves nothing out after a kill.
        takeBack ??= await makeBranches(arrivals);
      },
    });
    markLogged(record, id);
    return id;
  } catch (error) {
    if (Object(error).code !== "interrupted") await takeBack?.();
    throw error;
  }
}

/** Work that the workspace has already, or that was settled in its favour, is the base of the draft's next change. */
async function noteSettled(record: DraftRecord, { settled, contents }: Plan): Promise<void> {
  const id = newCallId();
  await saveApply(record, id, settled, contents.keepBases);
  markLogged(record, id);
}

async function supply({ changes, contents }: Plan, store: OpenStore): Promise<void> {
  for (const { path, after } of changes) {
    if (after?.kind !== "file" || (await contents.copyInto(store, after.hash))) continue;
    throw new DraftError(
      "conflict",
      `Nothing was changed, since ${JSON.stringify(path)} changed in the draft during the apply. Try again when the work there is done.`,
      [path],
    );
  }
}

function inConflict(name: string, { conflicts }: Plan): DraftError {
  const paths = conflicts.map(({ path }) => path);
  const named = conflicts
    .slice(0, MAX_NAMED_CONFLICTS)
    .map(({ path, reason }) => `${listOf([path])} (${reason})`);
  const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
  return new DraftError(
    "conflict",
    `Nothing was changed, since the draft ${name} conflicts with the workspace in ${named.join(", ")}${more}. ` +
      `\`yantra draft diff ${name}\` shows the draft's side. Edit the workspace's files as you want them, and ` +
      `run \`yantra draft apply ${name} --keep workspace\`. Or take the draft's whole files, with ` +
      `\`yantra draft apply ${name} --keep draft\`. To apply only some files, name their paths.`,
    paths,
  );
}
