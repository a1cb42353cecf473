import { openDrafts } from "@yantra/runtime";
import { UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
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
  const drafts = await openDrafts({ ...(await loadWorkspace(flags)), onWarning: printWarning });
  if (command === "list") return list(drafts, flags);
  if (command === "discard") return discard(drafts, name, flags);
  const selection = { paths: paths.length > 0 ? paths : undefined, regenerable: flags.regenerable };
  return (command === "diff" ? diff : apply)(drafts, name, selection, flags);
}
