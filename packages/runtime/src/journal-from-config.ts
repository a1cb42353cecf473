import { join } from "node:path";
import {
  chooseStateDir,
  configFrom,
  type Settings,
  userLocations,
  workspaceStateDir,
} from "@yantra/config";
import type { Confinement, SecurityPolicy } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { type Journal, type JournalOptions, openJournal } from "@yantra/journal";
import { createWorkspacePolicy } from "@yantra/policy";
import { isPassed } from "@yantra/process/internal";
import { realOf } from "@yantra/workspace";
import type { WorkspaceOptions } from "./workspace-options.js";

/** The workspace's journal, whether or not the settings have calls recorded in it. */
export function openWorkspaceJournal(options: WorkspaceOptions): Journal {
  const { workspace, onWarning } = options;
  const { settings } = configFrom(options.config ?? {}, workspace);
  return openJournal(
    journalOptions(settings, workspace, onWarning, chooseStateDir(options.stateDir)),
  );
}

/** The values of the variables that commands are given. */
export const secretsIn = ({ tools }: Settings): string[] =>
  Object.entries(process.env).flatMap(
    ([name, value]) => (isPassed(name, tools.shell.pass_env) && value) || [],
  );

export function journalOptions(
  settings: Settings,
  workspace: string,
  onWarning: ((message: string) => void) | undefined,
  stateDir: string,
): JournalOptions {
  const { journal, policy } = settings;
  let rules: SecurityPolicy | undefined;
  const access = (): Confinement["access"] => {
    rules ??= createWorkspacePolicy({ paths: { deny: policy.paths.deny } });
    return rules.confinement?.access;
  };
  const hidden = [stateDir, userLocations().stateDir].flatMap(
    (folder) => pathBelow(realOf(workspace) ?? workspace, realOf(folder) ?? folder) || [],
  );
  return {
    workspace,
    folder: join(workspaceStateDir(workspace, stateDir), "journal"),
    secrets: secretsIn(settings),
    denies: (path) =>
      hidden.some((it) => `${path}/`.startsWith(`${it}/`)) || access()?.(path) === "none",
    maxBytes: journal.max_bytes,
    maxAgeDays: journal.max_age_days,
    regenerable: journal.regenerable,
    onWarning,
  };
}
