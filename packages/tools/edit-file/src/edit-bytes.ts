import { createPacer, ToolError } from "@yantra/core";
import { openText, type Splice } from "@yantra/text";
import { type Edit, matchEdit } from "./match-edit.js";
import { shortDiff } from "./short-diff.js";
import { applySplices, combineSplices } from "./splices.js";

export interface EditRequest {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly edits: readonly Edit[];
}

export interface EditedFile {
  readonly bytes: Uint8Array;
  /** What to tell the model. Empty if nothing differs. */
  readonly report: string;
}

/** The file after all the edits. */
export async function editBytes(
  { path, bytes, edits }: EditRequest,
  signal?: AbortSignal,
): Promise<EditedFile> {
  const refusal = (problem: string): ToolError =>
    new ToolError("failed", `Nothing in ${JSON.stringify(path)} was changed: ${problem}`);
  const file = await openText(bytes);
  if (!file) throw refusal("it is a binary file, not text.");

  let text = file.text;
  let all: readonly Splice[] = [];
  let notes = "";
  const pacer = createPacer();
  for (const [at, edit] of edits.entries()) {
    const which = edits.length > 1 ? `in edit ${at + 1} of ${edits.length}, ` : "";
    const match = matchEdit(text, edit);
    if ("problem" in match) {
      const order = at > 0 ? "\nEach edit sees the text as the ones before it left it." : "";
      throw refusal(which + match.problem + order);
    }
    if (match.note) notes += `note: ${which}${match.note}\n`;
    const edited = applySplices(text, match.splices);
    all = combineSplices(all, match.splices, edited);
    text = edited;
    if (pacer.isDue()) await pacer.pause();
    signal?.throwIfAborted();
  }

  const changes = all.filter(({ start, end, text }) => file.text.slice(start, end) !== text);
  try {
    const report = changes.length > 0 ? notes + shortDiff(file.text, changes) : "";
    return { bytes: file.splice(changes), report };
  } catch (error) {
    throw error instanceof RangeError ? refusal(`${error.message}.`) : error;
  }
}
