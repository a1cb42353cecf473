// A plan, in the forms that a person or a program reviews.
import { hash } from "node:crypto";
import { dirname } from "node:path";
import type { DraftApplyReport, DraftDiff, DraftDiffOptions, DraftPlan } from "@yantra/core";
import { actionOf, diffOfChanges, shownPath } from "@yantra/journal/internal";
import type { Change } from "@yantra/workspace/internal";
import type { Plan } from "./plan/plan-draft.js";
import { covers } from "./plan/selection.js";

/** A new repository's own files are shown and counted as one. */
const outsideRepositories = ({ newRepositories }: Plan, changes: readonly Change[]): Change[] =>
  changes.filter(({ path }) => !newRepositories.some((folder) => covers(folder, path)));

export function countChanges(plan: Plan): number {
  const paths = [...outsideRepositories(plan, [...plan.changes, ...plan.conflicts])]
    .map(({ path }) => path)
    .concat(plan.newRepositories);
  const parents = new Set(paths.map(dirname));
  return paths.filter((path) => !parents.has(path)).length;
}

export function fingerprintOf({ changes, conflicts, arrivals }: Plan): string {
  const branches = arrivals.flatMap((it) => it.branches.map(({ name, tip }) => [name, tip]));
  return hash("sha256", JSON.stringify([changes, conflicts, branches])).slice(0, 32);
}

function overviewOf({ merged, arrivals, leftOut }: Plan): DraftPlan {
  const branches = arrivals.flatMap(({ repository, branches }) =>
    branches.map(({ name, commits }) => ({ name, commits, ...(repository && { repository }) })),
  );
  return { merged, branches, leftOut };
}

export function reportOf(plan: Plan): DraftApplyReport {
  const files = [
    ...outsideRepositories(plan, plan.changes).map((it) => ({
      path: shownPath(it),
      action: actionOf(it),
    })),
    ...plan.newRepositories.map((path) => ({ path: `${path}/`, action: "create" as const })),
  ];
  return { ...overviewOf(plan), files };
}

export async function diffOf(plan: Plan, { stat, ignored }: DraftDiffOptions): Promise<DraftDiff> {
  const found = {
    changes: outsideRepositories(plan, [...plan.changes, ...plan.conflicts]),
    ignored: plan.ignored,
    repositories: plan.newRepositories.map((path) => ({ path, kind: "made" as const })),
  };
  return {
    ...overviewOf(plan),
    ...(await diffOfChanges(plan.contents, found, { stat, ignored })),
    conflicts: plan.conflicts.map(({ path, reason }) => ({ path, reason })),
    fingerprint: fingerprintOf(plan),
  };
}
