import { hash } from "node:crypto";
import type { ReversalOptions, ReversalReport, UndoReport } from "@yantra/core";
import type { Journal } from "@yantra/journal";
import { OperatorError } from "./operator-error.js";

const fingerprintOf = ({ entries, files, overridden }: UndoReport): string =>
  hash("sha256", JSON.stringify([entries.map(({ id }) => id), files, overridden]));

/** An undo or a redo that, given a dry run's fingerprint, does only what that showed. */
export async function reverse(
  journal: Journal,
  name: "undo" | "redo",
  { fingerprint, ...options }: ReversalOptions = {},
): Promise<ReversalReport> {
  function confirm(plan: UndoReport): true {
    if (fingerprintOf(plan) === fingerprint) return true;
    throw new OperatorError(
      "plan_changed",
      `Nothing was changed, since this ${name} would no longer do what was shown. Look at it again.`,
    );
  }
  const report = await journal[name]({
    ...options,
    confirm: fingerprint === undefined ? undefined : confirm,
  });
  return { ...report, fingerprint: fingerprintOf(report) };
}
