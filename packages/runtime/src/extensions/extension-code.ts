import type { Config } from "@yantra/config";
import { requirePlugin } from "./find-plugin.js";
import { planServers, serverCode } from "./server-plan.js";

/** The files and folders of the plugins and MCP servers that the settings name. It runs none of them. */
export function extensionCode(config: Config): string[] {
  // One that is missing is an error, since a program could put its own code where it will be looked for.
  const ofPlugins = config.settings.plugins.flatMap(
    (specifier) => requirePlugin(specifier, config.folders.plugins ?? ".").code,
  );
  return [...ofPlugins, ...serverCode(planServers(config))];
}
