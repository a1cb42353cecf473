import { createPacer, ToolError } from "@yantra/core";
import { openText, readMarksWarning, type Splice } from "@yantra/text";
import { applySplices, combineSplices, type Edit, matchEdit, shortDiff } from "@yantra/text/edit";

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
export async function editBytes(request: EditRequest, signal?: AbortSignal): Promise<EditedFile> {
  try {
    return await applyEdits(request, signal);
  } catch (error) {
    throw error instanceof RangeError ? refusal(request.path, `${error.message}.`) : error;
  }
}

function refusal(path: string, problem: string): ToolError {
  return new ToolError("failed", `Nothing in ${JSON.stringify(path)} was changed: ${problem}`);
}

async function applyEdits(
  { path, bytes, edits }: EditRequest,
  signal?: AbortSignal,
): Promise<EditedFile> {
  const file = await openText(bytes);
  if (!file) throw refusal(path, "it is a binary file, not text.");

  let text = file.text;
  let all: readonly Splice[] = [];
  let notes = "";
  const pacer = createPacer();
  for (const [at, edit] of edits.entries()) {
    const which = edits.length > 1 ? `in edit ${at + 1} of ${edits.length}, ` : "";
    const match = matchEdit(text, edit);
    if ("problem" in match) {
      const order = at > 0 ? "\nEach edit sees the text as the ones before it left it." : "";
      throw refusal(path, which + match.problem + order);
    }
    const marks = readMarksWarning(edit.old_text) ? undefined : readMarksWarning(edit.new_text);
    for (const note of [match.note, marks]) if (note) notes += `note: ${which}${note}\n`;
    const edited = applySplices(text, match.splices);
    all = combineSplices(all, match.splices, edited);
    text = edited;
    if (pacer.isDue()) await pacer.pause();
    signal?.throwIfAborted();
  }

  const changes = all.filter(({ start, end, text }) => file.text.slice(start, end) !== text);
  const report = changes.length > 0 ? notes + shortDiff(file.text, changes) : "";
  return { bytes: file.splice(changes), report };
}
