import { ConfigError, chooseStateDir, configFrom } from "@yantra/config";
import { labelStateFolder } from "@yantra/config/internal";
import type { Operator } from "@yantra/core";
import { createOperator } from "@yantra/operator/internal";
import { realOf } from "@yantra/workspace";
import { openDrafts } from "./drafts-from-config.js";
import { journalOptions } from "./journal-from-config.js";
import { memoryFromConfig } from "./memory-from-config.js";
import { liveFolder } from "./supervisor-from-config.js";
import type { WorkspaceOptions } from "./workspace-options.js";

export interface LocalOperator extends Operator {
  close(): Promise<void>;
}

export interface OperatorOptions extends WorkspaceOptions {
  /**
   * While it is open, a question that nobody else can answer waits for it. Default true. Turn it off
   * for a program that only looks in.
   */
  readonly attends?: boolean;
}

/** Sees and steers every process that has this workspace and this state folder. It starts no tool. */
export async function openOperator(options: OperatorOptions): Promise<LocalOperator> {
  const { onWarning, attends = true } = options;
  const workspace = realOf(options.workspace);
  if (!workspace) throw new ConfigError(`The workspace ${options.workspace} does not exist.`);
  const stateDir = chooseStateDir(options.stateDir);
  const config = configFrom(options.config ?? {}, workspace);
  const { settings } = config;
  labelStateFolder(workspace, stateDir, attends);
  return createOperator({
    folder: liveFolder(workspace, stateDir),
    journal: journalOptions(settings, workspace, onWarning, stateDir),
    status: { workspace, hasJournal: settings.journal.enabled, hasMemory: settings.memory.enabled },
    attends,
    openMemory: () => memoryFromConfig(settings, workspace, onWarning, stateDir),
    openDrafts: () => openDrafts({ workspace, config, stateDir, onWarning }),
  });
}
