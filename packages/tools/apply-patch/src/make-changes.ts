import {
  appendNotes,
  type FileChange,
  type Files,
  isToolError,
  ToolError,
  type ToolOutput,
} from "@yantra/core";
import { readMarksWarning, showPath } from "@yantra/text";
import { addedText, type FilePatch, type Patch, textsOf } from "./patch.js";
import { runPatch } from "./run-patch.js";

const MAX_NOTES = 20;

/** One file's part of the patch. Its changes fill in the rest, each time that they are worked out. */
interface Step {
  readonly file: FilePatch;
  readonly changes: FileChange[];
  isChanged: boolean;
  notes: readonly string[];
}

export async function makeChanges(
  patch: Patch,
  files: Files,
  signal: AbortSignal,
): Promise<ToolOutput> {
  const steps = patch.files.map((file) => stepFor(file, signal));
  const written = await files.changeAll(steps.flatMap(({ changes }) => changes)).catch((error) => {
    throw isToolError(error)
      ? new ToolError(error.code, `No file was changed. ${error.message}`)
      : error;
  });

  const notes: string[] = [];
  const outcomes = steps.map(({ file, changes, isChanged, notes: own }) => {
    const results = written.splice(0, changes.length);
    const path = results.at(-1)?.path ?? file.path;
    const marks = marksAddedBy(file);
    notes.push(...results.flatMap((it) => it.notes ?? []));
    notes.push(
      ...[...(marks ? [marks] : []), ...own].map((note) => `in ${showPath(path)}, ${note}`),
    );
    if (file.moveTo) return { path, change: "moved", from: file.path };
    const change = { add: "added", delete: "deleted", update: isChanged ? "edited" : "unchanged" }[
      file.action
    ];
    return { path, change };
  });

  const lines = outcomes.map(({ path, change, from }, at) => {
    const names = from ? `${showPath(from)} to ${showPath(path)}` : showPath(path);
    return `${change} ${names}${change === "unchanged" ? "" : countsOf(patch.files[at] as FilePatch)}\n`;
  });
  const more =
    notes.length > MAX_NOTES ? `${notes.length - MAX_NOTES} more notes are left out.` : undefined;
  return {
    text: appendNotes(lines.join(""), [...patch.notes, ...notes.slice(0, MAX_NOTES), more]),
    data: { files: outcomes },
  };
}

function stepFor(file: FilePatch, signal: AbortSignal): Step {
  const { action, path, moveTo, executable, hunks } = file;
  const step: Step = { file, changes: [], isChanged: executable !== undefined, notes: [] };
  async function change(bytes: Uint8Array): Promise<Uint8Array> {
    if (hunks.length === 0) return bytes;
    const patched = await runPatch({ path, bytes, hunks }, signal);
    step.notes = patched.notes;
    step.isChanged = executable !== undefined || Buffer.compare(bytes, patched.bytes) !== 0;
    return patched.bytes;
  }
  async function check(bytes: Uint8Array): Promise<void> {
    if ((await runPatch({ path, bytes, hunks }, signal)).isEmpty) return;
    throw new ToolError(
      "failed",
      `The patch deletes ${JSON.stringify(path)}, which holds more than the patch shows. Read it first.`,
    );
  }

  if (action === "add")
    step.changes.push({ kind: "create", path, content: addedText(file), executable });
  else if (action === "delete")
    step.changes.push({ kind: "remove", path, ...(hunks.length > 0 && { check }) });
  else if (hunks.length > 0 || executable !== undefined)
    step.changes.push({ kind: "update", path, change, executable });
  if (moveTo) step.changes.push({ kind: "move", path, to: moveTo });
  return step;
}

function linesMarked({ hunks }: FilePatch, mark: string): string[] {
  return hunks.flatMap(({ lines }) => textsOf(lines.filter((line) => line.mark === mark)));
}

function marksAddedBy(file: FilePatch): string | undefined {
  const [before, after] = ["-", "+"].map((mark) =>
    readMarksWarning(linesMarked(file, mark).join("\n")),
  );
  return before ? undefined : after;
}

function countsOf(file: FilePatch): string {
  const counts = ["+", "-"].flatMap((mark) => {
    const { length } = linesMarked(file, mark);
    return length > 0 ? mark + length : [];
  });
  return counts.length > 0 ? ` (${counts.join(" ")})` : "";
}
