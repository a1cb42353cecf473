import {
  type DiffOptions,
  type Journal,
  openDraftJournal,
  openWorkspaceJournal,
} from "@yantra/runtime";
import { EXIT, UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { completeAdvice, throwWithAdvice } from "../../hints.js";
import { printDiff, printJson, printWarning } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";
import { withDraftAdvice } from "./draft-advice.js";
import { type LogFlags, log } from "./log.js";
import { printNotCovered, type UndoFlags, undo } from "./undo.js";

type Flags = GlobalOptions & LogFlags & UndoFlags & Pick<DiffOptions, "stat" | "ignored">;

export async function runJournalCommand(
  name: "log" | "diff" | "undo" | "redo",
  flags: Flags,
): Promise<number> {
  if (flags.id !== undefined && flags.session !== undefined)
    throw new UsageError("Give an id or --session, not both.");
  if (flags.id === "") throw new UsageError("The id is empty.");
  const { workspace, config } = await loadWorkspace(flags);
  if (!config.settings.journal.enabled)
    printWarning("New calls are not recorded: journal.enabled is false.");
  const { draft } = flags;
  const onWarning = (message: string): void => printWarning(completeAdvice(message, flags));
  const journal =
    draft === undefined
      ? openWorkspaceJournal({ workspace, config, onWarning })
      : withDraftAdvice(
          await openDraftJournal({ workspace, config, draft, onWarning }).catch((error) =>
            throwWithAdvice(error, flags),
          ),
          flags,
        );
  try {
    if (name === "log") return await log(journal, flags);
    return await (name === "diff" ? diff(journal, flags) : undo(journal, name, flags));
  } finally {
    await journal.close();
  }
}

async function diff(
  journal: Journal,
  { id, session, stat, ignored, json }: Flags,
): Promise<number> {
  const found = await journal.diff({ id, sessionId: session, stat, ignored });
  if (json) printJson(found);
  else {
    printDiff(found.text);
    printNotCovered(found.notCovered);
  }
  return EXIT.done;
}
