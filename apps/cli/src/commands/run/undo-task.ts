import type { Journal, UndoReport } from "@yantra/runtime";
import { showControls } from "@yantra/text";
import { askAfresh } from "../../keyboard/line-editor.js";
import { firstLines } from "../../listing.js";
import { printNote } from "../../terminal.js";
import { cautionFor, fileLines, printNotCovered } from "../journal/undo.js";
import { type DoneTask, idsOf, standingChanges, type Thread } from "./thread.js";

interface UndoChoices {
  readonly force: boolean;
  readonly git: boolean;
  readonly yes: boolean;
  readonly signal: AbortSignal;
}

const MAX_FILES_LISTED = 20;

/** Takes back the latest task whose changes still stand, as one undo. Rejects with the journal's refusal. */
export async function undoTask(
  thread: Thread,
  journal: Journal,
  { force, git, yes, signal }: UndoChoices,
): Promise<void> {
  /** Why the task to undo may not be the one that the user has in mind. */
  let surprise: string | undefined;
  const tasks = await thread.tasks();
  for (const task of tasks) {
    const ids = idsOf([task]);
    let isDeclined = false;
    async function confirm(plan: UndoReport): Promise<boolean> {
      if (!yes && (surprise || plan.includesCommand))
        isDeclined = !(await agrees(task, plan, surprise, signal));
      isDeclined ||= signal.aborted;
      return !isDeclined;
    }
    const report = mayHaveChanged(task)
      ? await journal.undo({ ids, force, git, confirm }).catch(unlessNotFound)
      : undefined;
    if (isDeclined) return printNote("Nothing was changed.");
    if (report) {
      announce(thread, task, report);
      return noteBackground(thread, journal, task, tasks);
    }

    if (task.entries.some((it) => it.changedRepositories) && !git) {
      if (await standingChanges(thread, { ids, git: true }))
        printNote(`${nameOf(task)} changed git's history or index: /undo --git takes that back.`);
    }
    const hadChanges = task.entries.some((it) => it.changed.length > 0);
    const uncovered = new Set(task.entries.flatMap((it) => it.notCovered ?? []));
    if (!hadChanges) printNotCovered([...uncovered].map((it) => `${it}, by ${nameOf(task)}`));
    surprise = hadChanges ? undefined : (surprise ?? `${nameOf(task)} has no recorded changes.`);
  }
  printNote(
    (await changesOutsideTasks(thread, "undo")) ?? "There is nothing to undo in this conversation.",
  );
}

/** Says how to reach what the session has changed in no known task, as before tasks were logged. */
export async function changesOutsideTasks(
  thread: Thread,
  command: "undo" | "diff",
): Promise<string | undefined> {
  const { sessionId } = thread.conversation;
  const inTasks = new Set(idsOf(await thread.tasks()));
  const standing = (await standingChanges(thread, { sessionId }))?.entries ?? [];
  if (standing.every(({ id, changed }) => inTasks.has(id) || changed.length === 0))
    return undefined;
  const words = thread.commandFor(command, "--session", sessionId);
  return `This session has changes that belong to no task known here. For those, run: ${words}`;
}

const mayHaveChanged = ({ entries }: DoneTask): boolean =>
  entries.some(
    (it) => it.changed.length > 0 || it.hasLoss || it.changedRepositories || it.overlaps,
  );

function unlessNotFound(error: unknown): undefined {
  if (Object(error).name !== "JournalError" || Object(error).code !== "not_found") throw error;
}

const nameOf = ({ title }: DoneTask): string =>
  title ? `"${showControls(title, { oneLine: true })}"` : "the task that was taken up";

function list(heading: string, report: UndoReport, limit: number): void {
  const lines = firstLines(fileLines(report, process.stderr), limit);
  process.stderr.write(`${[heading, ...lines].join("\n")}\n`);
  printNotCovered(report.notCovered);
}

async function agrees(
  task: DoneTask,
  plan: UndoReport,
  surprise: string | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  if (surprise) printNote(surprise);
  // In full, since one of them may be the user's own work.
  list(`This would undo ${nameOf(task)}`, plan, Number.POSITIVE_INFINITY);
  if (plan.includesCommand) printNote(cautionFor(plan));
  const line = await askAfresh("Go ahead? [y/N] ", signal);
  return typeof line !== "string" && /^y(es)?$/i.test(line.text.trim());
}

function announce(thread: Thread, task: DoneTask, report: UndoReport): void {
  const { id, files, entries, overridden, notCovered } = report;
  const isPassed = files.length === 0 && entries.some((it) => it.hasLoss || it.overlaps);
  list(`${isPassed ? "Passed over" : "Undid"} ${nameOf(task)}`, report, MAX_FILES_LISTED);
  if (id && overridden.length > 0)
    printNote(`To get back what this overrode: ${thread.commandFor("undo", id)}`);
  if (files.length === 0) return;

  const paths = files.slice(0, MAX_FILES_LISTED).map(({ path }) => JSON.stringify(path));
  const more = files.length > paths.length ? ` and ${files.length - paths.length} more` : "";
  const left = notCovered.length > 0 ? ` Not taken back: ${notCovered.join("; ")}.` : "";
  thread.tellModel(
    `[The user took back the changes that you made for ${nameOf(task)}. These are as they were before that task: ${paths.join(", ")}${more}.${left} Read a file again before you edit it, and do not repeat those changes unless you are asked to.]`,
  );
}

/** What changed between tasks may be the user's own work, so it stays. */
async function noteBackground(
  thread: Thread,
  journal: Journal,
  { entries: [first] }: DoneTask,
  tasks: readonly DoneTask[],
): Promise<void> {
  if (!first) return;
  const inTasks = new Set(idsOf(tasks));
  const later = await journal.log({ sessionId: first.sessionId, since: new Date(first.time) });
  const ids = later.filter((it) => it.isBackground && !inTasks.has(it.id)).map(({ id }) => id);
  const [latest] = (await standingChanges(thread, { ids }))?.entries ?? [];
  if (latest)
    printNotCovered([
      `what changed after the task while a background process ran. \`${thread.commandFor("undo", latest.id)}\` takes back the latest of that`,
    ]);
}
