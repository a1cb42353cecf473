import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ConfigError, chooseStateDir, configFrom, draftsDir, type Settings } from "@yantra/config";
import { labelStateFolder } from "@yantra/config/internal";
import { type Journal, openJournal } from "@yantra/journal";
import { realOf } from "@yantra/workspace";
import {
  DraftError,
  findDraft,
  type OpenDraft,
  openDraft,
  openOrMakeDraft,
} from "@yantra/workspace/internal";
import type { RuntimeOptions } from "./create-runtime.js";
import { journalOptions } from "./journal-from-config.js";
import type { WorkspaceOptions } from "./workspace-options.js";

type DraftOptions = Pick<RuntimeOptions, "workspace" | "draft" | "onDraftProgress">;

/** Opens the draft that the options name, if any. It is made at its first use. */
export async function draftFromConfig(
  settings: Settings,
  { workspace, draft: name, onDraftProgress }: DraftOptions,
  stateDir: string,
): Promise<OpenDraft | undefined> {
  if (name === undefined) return undefined;
  const workspaceDir = realOf(resolve(workspace));
  if (!workspaceDir) throw new ConfigError(`The workspace ${workspace} does not exist.`);
  const folder = draftsDir(workspaceDir, stateDir);
  const needsCopy = settings.sandbox.backend === "sandbox-runtime";
  if (needsCopy && findDraft(folder, name)?.kind === "overlay")
    throw new ConfigError(
      `The draft ${name} is an overlay, which sandbox-runtime cannot show to commands. Leave sandbox.backend at "auto" for it.`,
    );
  const draft = await openOrMakeDraft({
    draftsDir: folder,
    name,
    workspaceDir,
    kind: needsCopy ? "copy" : settings.drafts.kind,
    onProgress: onDraftProgress,
  });
  labelStateFolder(workspaceDir, stateDir, true);
  return draft;
}

/** The journal in which calls are recorded, if any. A workspace that is not there is for the registry to report. */
export async function recordingJournal(
  settings: Settings,
  workspace: string,
  draft: OpenDraft | undefined,
  onWarning: RuntimeOptions["onWarning"],
  stateDir: string,
): Promise<Journal | undefined> {
  if (draft) return journalOfDraft(settings, draft, onWarning, stateDir);
  if (!settings.journal.enabled || !existsSync(workspace)) return undefined;
  return openJournal(journalOptions(settings, workspace, onWarning, stateDir));
}

/** It is kept whatever the settings say, since an apply needs to know what the draft started from. */
async function journalOfDraft(
  settings: Settings,
  { record, dir, showsReal, cameFromReal, changedBelow }: OpenDraft,
  onWarning: RuntimeOptions["onWarning"],
  stateDir: string,
): Promise<Journal> {
  const { openJournalOfDraft } = await import("@yantra/journal/internal");
  const main = journalOptions(settings, record.workspaceDir, onWarning, stateDir);
  return openJournalOfDraft(
    { ...main, workspace: dir, folder: join(record.folder, "journal") },
    { lender: settings.journal.enabled ? main : undefined, showsReal, cameFromReal, changedBelow },
  );
}

/** The journal of a draft that exists, without a runtime. The draft is in use until the journal is closed. */
export async function openDraftJournal(
  options: WorkspaceOptions & { readonly draft: string },
): Promise<Journal> {
  const { workspace, draft: name } = options;
  const stateDir = chooseStateDir(options.stateDir);
  const { settings } = configFrom(options.config ?? {}, workspace);
  const record = findDraft(draftsDir(workspace, stateDir), name);
  if (!record)
    throw new DraftError(
      "not_found",
      `There is no draft named ${name}. \`yantra draft list\` shows those that there are.`,
    );
  const draft = await openDraft(record);
  const journal = await journalOfDraft(settings, draft, options.onWarning, stateDir);
  return { ...journal, close: () => journal.close().finally(draft.close) };
}

/** A warning for each mounted server that runs on this machine. */
export function beyondDraft({ mcp }: Settings): string[] {
  return Object.entries(mcp.servers).flatMap(([name, { command, enabled }]) =>
    command && enabled !== false
      ? `The MCP server ${name} runs outside the draft. If its tools read or change files, those are the real ones.`
      : [],
  );
}
