import type { DraftApplyReport, DraftSelection, Drafts } from "@yantra/core";
import { EXIT } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { draftCommand, journalCommand } from "../../hints.js";
import { print, printError, printJson, printNote } from "../../terminal.js";
import { fileLines } from "../journal/undo.js";
import { conflictLines, planLines, regenerableAdvice } from "./describe.js";

export interface ApplyFlags {
  readonly dryRun?: boolean;
}

export async function apply(
  drafts: Drafts,
  name: string,
  selection: DraftSelection,
  flags: GlobalOptions & ApplyFlags,
): Promise<number> {
  const { dryRun, json } = flags;
  let report: DraftApplyReport;
  try {
    report = await drafts.apply(name, { ...selection, dryRun });
  } catch (error) {
    const { code, message, paths = [] } = Object(error);
    if (code !== "conflict") throw error;
    if (json) printJson({ ok: false, error: { code, message, paths } });
    printError(message);
    // The message has room for only the first files.
    const { conflicts } = await drafts.diff(name, { ...selection, stat: true });
    conflictLines(conflicts).forEach(printNote);
    printNote(`To see the draft's side: ${draftCommand(["diff", name], flags)}`);
    return EXIT.failed;
  }

  if (json) printJson(report);
  else {
    const isEmpty = report.files.length + report.branches.length === 0;
    const heading = isEmpty
      ? `The draft ${name} has nothing to apply.`
      : `${dryRun ? "Would apply" : "Applied"} the draft ${name}`;
    print([heading, ...fileLines(report), ...planLines(report)].join("\n"));
    regenerableAdvice(report).forEach(printNote);
    if (report.id && !dryRun) printNote(`To undo: ${journalCommand(["undo", report.id], flags)}`);
  }
  return EXIT.done;
}
