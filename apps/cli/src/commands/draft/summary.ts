import type { DraftDiff } from "@yantra/core";
import { type Config, openDrafts } from "@yantra/runtime";
import { showControls } from "@yantra/text";
import { draftCommand, type HintOptions } from "../../hints.js";
import { counted, firstLines } from "../../listing.js";
import { printNote, printWarning } from "../../terminal.js";
import { conflictLines, planLines } from "./describe.js";

const MAX_LISTED = 10;

/**
 * Ends a run in a draft with what the draft now holds, and the commands to see, apply or discard it.
 * It says nothing without `--draft`, or with `--json`. `prefix` stands before each line that is not indented.
 */
export async function summariseDraft(
  place: { readonly workspace: string; readonly config: Config },
  options: HintOptions,
  prefix = "",
): Promise<void> {
  const { draft: name, json } = options;
  if (name === undefined || json) return;
  let found: DraftDiff | undefined;
  try {
    const drafts = await openDrafts({ ...place, onWarning: printWarning });
    found = await drafts.diff(name, { stat: true });
  } catch (error) {
    // The run's own exit code stands.
    printWarning(`The draft's changes cannot be listed: ${(error as Error).message}`);
  }
  const hasWork = !found || found.files.length + found.branches.length > 0;
  const hint = (label: string, command: string): string =>
    `${label} ${draftCommand([command, name], options)}`;
  const lines = [
    ...(found ? changeLines(name, found, hasWork) : []),
    ...(hasWork ? [hint("To see it:    ", "diff"), hint("To apply it:  ", "apply")] : []),
    hint("To discard it:", "discard"),
  ];
  for (const line of lines) printNote(line.startsWith(" ") ? line : prefix + line);
}

function changeLines(name: string, found: DraftDiff, hasWork: boolean): string[] {
  const files = found.files.map(({ action, path, from }) =>
    showControls(`  ${action} ${from === undefined ? "" : `${from} → `}${path}`, { oneLine: true }),
  );
  return [
    hasWork
      ? `The draft ${name} has ${counted(files.length, "changed file")}, not yet in the workspace${files.length > 0 ? ":" : "."}`
      : `The draft ${name} has nothing to apply.`,
    ...firstLines(files),
    ...planLines(found, MAX_LISTED),
    ...conflictLines(found.conflicts, MAX_LISTED),
  ];
}
