import type { DraftSummary } from "@yantra/client";
import { counted } from "../parts/format.js";

/** What a draft has that the workspace lacks. */
export function workOf({ changes, commits, hasUnappliedWork, problem }: DraftSummary): string {
  if (problem) return "Cannot be read";
  const counts = [changes && counted(changes, "change"), commits && counted(commits, "commit")];
  return (
    counts.filter(Boolean).join(" and ") ||
    (hasUnappliedWork ? "Only changes that are left out" : "Nothing to apply")
  );
}
