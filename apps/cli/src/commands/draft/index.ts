import { openDrafts } from "@yantra/runtime";
import { UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { completeAdvice, throwWithAdvice } from "../../hints.js";
import { printWarning } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";
import { type ApplyFlags, apply } from "./apply.js";
import { type DiffFlags, diff } from "./diff.js";
import { type DiscardFlags, discard } from "./discard.js";
import { list } from "./list.js";

export async function runDraftCommand(
  command: "list" | "diff" | "apply" | "discard",
  flags: GlobalOptions & DiffFlags & ApplyFlags & DiscardFlags,
  [name = "", ...paths]: readonly string[],
): Promise<number> {
  // An unset variable in a script must not come to mean the whole draft.
  if (paths.includes("")) throw new UsageError("A path is empty.");
  if (flags.session !== undefined)
    throw new UsageError("`yantra draft` is about whole drafts, and takes no --session.");
  const drafts = await openDrafts({
    ...(await loadWorkspace(flags)),
    onWarning: (message) => printWarning(completeAdvice(message, flags)),
  });
  const { regenerable, keep } = flags;
  const selection = { paths: paths.length > 0 ? paths : undefined, regenerable, keep };
  const commands = {
    list: () => list(drafts, flags),
    diff: () => diff(drafts, name, selection, flags),
    apply: () => apply(drafts, name, selection, flags),
    discard: () => discard(drafts, name, flags),
  };
  return commands[command]().catch((error) => throwWithAdvice(error, flags));
}
