import { chooseWorkspace } from "@yantra/config";
import { type Config, loadConfig, type TrustRequest } from "@yantra/runtime";
import { confirm } from "./confirm.js";
import { configSources, type GlobalOptions } from "./global-options.js";
import { displayable, indent } from "./terminal.js";

/** The workspace and its settings. On a terminal, asks about those that need trust. */
export async function loadWorkspace(
  options: GlobalOptions,
): Promise<{ workspace: string; config: Config }> {
  const workspace = chooseWorkspace(options.workspace);
  const confirmTrust = process.stdin.isTTY && process.stderr.isTTY ? askForTrust : undefined;
  const config = await loadConfig({ ...configSources(options), workspace, confirmTrust });
  return { workspace, config };
}

async function askForTrust({ file, settings }: TrustRequest): Promise<boolean> {
  process.stderr.write(
    `${displayable(file)} loosens the rules:\n${indent(settings.join("\n"), 2)}\n`,
  );
  return confirm("Trust these settings in this folder?");
}
