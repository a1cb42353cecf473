import { subjectOfCall } from "@yantra/core";
import type { Journal, UndoReport } from "@yantra/runtime";
import { showControls } from "@yantra/text";
import { confirm } from "../../confirm.js";
import { EXIT } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { journalCommand } from "../../hints.js";
import { paint, print, printJson, printNote } from "../../terminal.js";

export interface UndoFlags {
  readonly id?: string;
  readonly dryRun?: boolean;
  readonly force?: boolean;
  readonly git?: boolean;
  readonly yes?: boolean;
  readonly continue?: boolean;
  readonly abort?: boolean;
}

const COLOURS = { create: "green", change: "yellow", delete: "red" } as const;

function possiblyYours({ entries }: UndoReport): string | undefined {
  const entry = entries.find((it) => it.isBackground);
  const what = entry?.tool === "exec" ? "the program" : "a background process";
  return entry && `Files changed while ${what} ran, and some of those changes may be your own.`;
}

/** For a plan that includes a command. */
export const cautionFor = (plan: UndoReport): string =>
  possiblyYours(plan) ?? "A file that you saved while the command ran is among these too.";

export async function undo(
  journal: Journal,
  name: "undo" | "redo",
  flags: GlobalOptions & UndoFlags,
): Promise<number> {
  const { id, session: sessionId, dryRun, force, git } = flags;
  let isDeclined = false;
  async function ask(plan: UndoReport): Promise<boolean> {
    if (!plan.includesCommand) return true;
    process.stderr.write(`${describe("This would undo", plan)}\n`);
    printNotCovered(plan.notCovered);
    printNote(cautionFor(plan));
    isDeclined = !(await confirm("Go ahead?"));
    return !isDeclined;
  }
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.yes;
  const report =
    flags.continue || flags.abort
      ? await journal.recover(flags.continue ? "finish" : "roll_back", { force })
      : await journal[name]({
          id,
          sessionId,
          dryRun,
          force,
          git,
          confirm: canAsk ? ask : undefined,
        });
  if (isDeclined) {
    printNote("Nothing was changed.");
    return EXIT.failed;
  }

  if (flags.json) printJson(report);
  else {
    const isPassed =
      report.files.length === 0 && report.entries.some((it) => it.hasLoss || it.overlaps);
    const [would, did] = isPassed ? ["Would pass over", "Passed over"] : ["Would undo", "Undid"];
    // A draft's apply is finished in the same way, and takes nothing back.
    const isApply = flags.continue && report.entries.length === 0;
    const verb = flags.abort ? "Rolled back" : isApply ? "Finished" : dryRun ? would : did;
    print(
      name === "redo"
        ? describe(dryRun ? "Would reverse" : "Reversed", report)
        : describe(verb, report),
    );
    printNotCovered(report.notCovered);
    const caution = possiblyYours(report);
    if (caution) printNote(caution);
    if (report.id && report.overridden.length > 0)
      printNote(`To get back what this overrode: ${journalCommand(["undo", report.id], flags)}`);
  }
  return EXIT.done;
}

function describe(verb: string, report: UndoReport): string {
  const { entries } = report;
  const [only, another] = entries;
  const subject = another
    ? ` ${entries.length} calls`
    : only
      ? ` ${only.id}, ${only.tool} ${subjectOfCall(only).slice(0, 80)}`
      : "";
  return [`${verb}${showControls(subject, { oneLine: true })}`, ...fileLines(report)].join("\n");
}

/** What an undo does to each file. */
export function fileLines(
  { files, overridden }: Pick<UndoReport, "files"> & Partial<UndoReport>,
  stream: NodeJS.WriteStream = process.stdout,
): string[] {
  const later = new Set(overridden);
  return files.map(
    ({ path, action }) =>
      `  ${paint(COLOURS[action], action, stream)} ${showControls(path, { oneLine: true })}${later.has(path) ? " (changed since)" : ""}`,
  );
}

export function printNotCovered(phrases: readonly string[]): void {
  for (const phrase of phrases) printNote(`Not covered: ${phrase}.`);
}
