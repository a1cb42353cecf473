import type { DraftDiffOptions, DraftSelection, Drafts } from "@yantra/core";
import { EXIT } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { printDiff, printJson, printNote } from "../../terminal.js";
import { conflictLines, planLines, regenerableAdvice } from "./describe.js";

export type DiffFlags = Omit<DraftDiffOptions, "paths">;

/** Only the diff goes to stdout, so that it can be piped. */
export async function diff(
  drafts: Drafts,
  name: string,
  selection: DraftSelection,
  { stat, ignored, json }: GlobalOptions & DiffFlags,
): Promise<number> {
  const found = await drafts.diff(name, { ...selection, stat, ignored });
  if (json) printJson(found);
  else {
    printDiff(found.text);
    [...planLines(found), ...regenerableAdvice(found), ...conflictLines(found.conflicts)].forEach(
      printNote,
    );
  }
  return EXIT.done;
}
