import { join } from "node:path";
import { type Settings, workspaceStateDir } from "@yantra/config";
import { createSupervisor } from "@yantra/operator/internal-supervisor";
import { secretsIn } from "./journal-from-config.js";

/** Where a workspace's processes and its operators find each other. */
export const liveFolder = (workspace: string, stateDir: string): string =>
  join(workspaceStateDir(workspace, stateDir), "live");

export function supervisorFromConfig(
  settings: Settings,
  workspace: string,
  stateDir: string,
  draft: string | undefined,
): ReturnType<typeof createSupervisor> {
  return createSupervisor({
    folder: liveFolder(workspace, stateDir),
    waitMs: settings.approvals.wait_secs * 1000,
    secrets: secretsIn(settings),
    draft,
  });
}
