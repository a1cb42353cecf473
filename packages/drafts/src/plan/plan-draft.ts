// Works out what an apply would do. It changes nothing in the workspace.

import type { DraftSelection } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import { listOf } from "@yantra/journal/internal";
import { foldName } from "@yantra/sandbox/internal";
import {
  DraftError,
  type DraftRecord,
  type OpenDraft,
  openDraft,
} from "@yantra/workspace/internal";
import { readApplies } from "../applies.js";
import type { DraftsContext } from "../context.js";
import { type HistoryPlan, planHistory } from "../git/repositories.js";
import { readBases } from "./bases.js";
import { type Contents, openContents } from "./contents.js";
import { createLaterWorkCheck } from "./later-work.js";
import { changesOutside } from "./outside.js";
import { type FilePlan, planFiles } from "./plan-files.js";
import { createRefusals } from "./refusals.js";
import { covers, type Selection, selectionOf } from "./selection.js";
import { walk } from "./walk.js";

export interface Plan extends FilePlan, HistoryPlan {
  readonly contents: Contents;
  /** The changed paths that git ignores. */
  readonly ignored: readonly string[];
  /** The own folders of the repositories that the changes make. */
  readonly newRepositories: readonly string[];
}

const NO_HISTORY: HistoryPlan = { arrivals: [], commits: 0, leftOut: [] };

/** The draft stays open until `work` ends. */
export async function withPlan<T>(
  context: DraftsContext,
  record: DraftRecord,
  wanted: DraftSelection,
  work: (plan: Plan) => Promise<T>,
): Promise<T> {
  const selection = selectionOf(context.workspaceDir, wanted);
  const draft = await openDraft(record, { isLooking: true });
  let contents: Contents | undefined;
  try {
    contents = await openContents(record, context.journal.onWarning ?? processWarning);
    return await work(await planDraft(context, draft, selection, contents));
  } finally {
    contents?.close();
    draft.close();
  }
}

async function planDraft(
  { workspaceDir, journal, readRules }: DraftsContext,
  draft: OpenDraft,
  selection: Selection,
  contents: Contents,
): Promise<Plan> {
  const { record } = draft;
  const rules = await readRules();
  const applies = readApplies(record, journal.folder);
  const { visited, leftOut, gitDirs } = await walk(draft, {
    selection,
    contents,
    protectedNames: rules.protectedNames.map(foldName),
    regenerable: journal.regenerable ?? [],
    applied: applies.paths,
  });
  // After the walk, so that the journal knows of each change that the walk has seen.
  const baseOf = await readBases(record, applies, contents);
  const refusalOf = createRefusals(workspaceDir, rules, selection);
  const takesBack = createLaterWorkCheck(draft, contents);
  const files = await planFiles(visited, {
    ...{ workspaceDir, selection, contents, baseOf, refusalOf },
    // What an earlier apply put there is the draft's own work.
    takesBackLaterWork: async (it, after) =>
      !applies.latest(it.path, it.real) && takesBack(it, after),
  });
  const isWhole = selection.named.length === 0;
  const history = isWhole ? await planHistory(draft, gitDirs) : NO_HISTORY;
  const outside = isWhole ? await changesOutside(draft, contents) : [];
  const changed = new Set([...files.changes, ...files.conflicts].map(({ path }) => path));
  const own = visited.filter(({ path }) => changed.has(path));
  const plan = {
    ...files,
    ...history,
    contents,
    leftOut: [...leftOut, ...files.leftOut, ...history.leftOut, ...outside],
    ignored: own.filter((it) => it.isIgnored).map(({ path }) => path),
    newRepositories: own.filter((it) => it.repository === it.path).map(({ path }) => path),
  };
  refuseIfUnmatched(record.name, selection, plan);
  return plan;
}

function refuseIfUnmatched(name: string, { named }: Selection, plan: Plan): void {
  const omitted = plan.leftOut.map(({ path }) => path.replace(/\/$/, ""));
  const paths = [...plan.settled, ...plan.conflicts].map(({ path }) => path).concat(omitted);
  const unmatched = named.filter(
    (it) =>
      it !== "" &&
      !paths.some((path) => covers(it, path)) &&
      !omitted.some((folder) => covers(folder, it)),
  );
  if (unmatched.length === 0) return;
  throw new DraftError(
    "invalid_input",
    `The draft ${name} has no unapplied change to ${listOf(unmatched)}. Paths are relative to the workspace, and \`yantra draft diff ${name} --stat\` lists them.`,
    unmatched,
  );
}
