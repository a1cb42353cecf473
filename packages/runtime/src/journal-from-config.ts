import { join } from "node:path";
import { type Settings, workspaceStateDir } from "@yantra/config";
import type { Confinement, SecurityPolicy } from "@yantra/core";
import { type Journal, openJournal } from "@yantra/journal";
import { createWorkspacePolicy } from "@yantra/policy";
import { isPassed } from "@yantra/process";

/** The workspace's journal, whether or not the settings have calls recorded in it. */
export function journalFromConfig(
  { journal, tools, policy }: Settings,
  workspace: string,
  onWarning?: (message: string) => void,
): Journal {
  let rules: SecurityPolicy | undefined;
  const access = (): Confinement["access"] => {
    rules ??= createWorkspacePolicy({ paths: { deny: policy.paths.deny } });
    return rules.confinement?.access;
  };
  return openJournal({
    workspace,
    folder: join(workspaceStateDir(workspace), "journal"),
    secrets: Object.entries(process.env).flatMap(
      ([name, value]) => (isPassed(name, tools.shell.pass_env) && value) || [],
    ),
    denies: (path) => access()?.(path) === "none",
    maxBytes: journal.max_bytes,
    maxAgeDays: journal.max_age_days,
    onWarning,
  });
}
