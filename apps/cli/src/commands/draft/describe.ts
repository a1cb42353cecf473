import type { DraftConflict, DraftPlan, DraftSummary } from "@yantra/core";
import { showControls } from "@yantra/text";
import { counted, firstLines } from "../../listing.js";

const section = (heading: string, items: readonly string[], limit?: number): string[] =>
  items.length === 0
    ? []
    : [
        heading,
        ...firstLines(
          items.map((it) => `  ${showControls(it, { oneLine: true })}`),
          limit ?? items.length,
        ),
      ];

/** All that an apply does besides writing files. `limit` is for each list. */
export function planLines({ merged, branches, leftOut }: DraftPlan, limit?: number): string[] {
  const arriving = branches.map(
    ({ name, commits, repository }) =>
      `${name} (${counted(commits, "commit")}${repository ? `, in ${repository}` : ""})`,
  );
  return [
    ...section("Merged with the workspace's own changes:", merged, limit),
    ...section("Commits, as a branch:", arriving, limit),
    ...section(
      "Left out:",
      leftOut.map(({ path, reason }) => `${path} (${reason})`),
      limit,
    ),
  ];
}

export const conflictLines = (conflicts: readonly DraftConflict[], limit?: number): string[] =>
  section(
    "Conflicts, which stop an apply:",
    conflicts.map(({ path, reason }) => `${path} (${reason})`),
    limit,
  );

export const regenerableAdvice = ({ leftOut }: DraftPlan): string[] =>
  leftOut.some(({ why }) => why === "regenerable")
    ? ["To include what a build makes again, add --regenerable."]
    : [];

/** What a draft has that the workspace lacks. */
export function workOf({ changes, commits, hasUnappliedWork, problem }: DraftSummary): string {
  if (problem) return `unknown: ${showControls(problem, { oneLine: true })}`;
  const counts = [changes && counted(changes, "change"), commits && counted(commits, "commit")];
  return (
    counts.filter(Boolean).join(", ") ||
    (hasUnappliedWork ? "changes that an apply leaves out" : "nothing")
  );
}
