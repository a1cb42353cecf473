import type { DraftApplyReport, DraftSelection, Drafts } from "@yantra/core";
import { showPath } from "@yantra/text";
import { EXIT } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { completeAdvice, journalCommand } from "../../hints.js";
import { print, printError, printJson, printNote } from "../../terminal.js";
import { fileLines } from "../journal/undo.js";
import { planLines, regenerableAdvice } from "./describe.js";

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
    const advice = completeAdvice(message, flags);
    if (json) printJson({ ok: false, error: { code, message: advice, paths } });
    printError(advice);
    // The message has room for only the first files.
    if (paths.some((path: string) => !message.includes(JSON.stringify(path))))
      printNote(["In conflict:", ...paths.map((path: string) => `  ${showPath(path)}`)].join("\n"));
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
