import { join } from "node:path";
import { type Settings, userLocations, workspaceStateDir } from "@yantra/config";
import { type Confinement, pathBelow, type SecurityPolicy } from "@yantra/core";
import { type Journal, openJournal } from "@yantra/journal";
import { createWorkspacePolicy } from "@yantra/policy";
import { isPassed } from "@yantra/process";
import { realOf } from "@yantra/workspace";

/** The workspace's journal, whether or not the settings have calls recorded in it. */
export function journalFromConfig(
  { journal, tools, policy }: Settings,
  workspace: string,
  onWarning?: (message: string) => void,
  stateDir: string = userLocations().stateDir,
): Journal {
  let rules: SecurityPolicy | undefined;
  const access = (): Confinement["access"] => {
    rules ??= createWorkspacePolicy({ paths: { deny: policy.paths.deny } });
    return rules.confinement?.access;
  };
  const hidden = [stateDir, userLocations().stateDir].flatMap(
    (folder) => pathBelow(realOf(workspace) ?? workspace, realOf(folder) ?? folder) || [],
  );
  return openJournal({
    workspace,
    folder: join(workspaceStateDir(workspace, stateDir), "journal"),
    secrets: Object.entries(process.env).flatMap(
      ([name, value]) => (isPassed(name, tools.shell.pass_env) && value) || [],
    ),
    denies: (path) =>
      hidden.some((it) => `${path}/`.startsWith(`${it}/`)) || access()?.(path) === "none",
    maxBytes: journal.max_bytes,
    maxAgeDays: journal.max_age_days,
    regenerable: journal.regenerable,
    onWarning,
  });
}
