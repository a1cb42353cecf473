import type { Config } from "@yantra/config";
import type { Registry, Tool } from "@yantra/core";
import type { MountContext, Mounts } from "./mount-servers.js";
import { planServers, serverCode } from "./server-plan.js";

/** The plugins and MCP servers that the settings name. */
export interface Extensions {
  /** The files and folders that hold their code. */
  readonly code: readonly string[];
  readonly pluginTools: readonly Tool[];
  /** Starts the servers, and adds all the tools. */
  register(registry: Registry, context: MountContext): Promise<Omit<Mounts, "close">>;
  close(): Promise<unknown>;
}

const NO_MOUNTS: Mounts = {
  warnings: [],
  instructions: async () => undefined,
  holdCalls: (view) => view,
  close: async () => {},
};

/** Rejects with a ConfigError. Where the settings name none, nothing is loaded. */
export async function loadExtensions(config: Config): Promise<Extensions> {
  const { plugins: named, mcp } = config.settings;
  if (named.length + Object.keys(mcp.servers).length === 0)
    return { code: [], pluginTools: [], register: async () => NO_MOUNTS, close: NO_MOUNTS.close };

  const { mountServers } = await import("./mount-servers.js");
  const { loadPlugins, registerPlugins, pluginWarnings } = await import("./load-plugins.js");
  const plans = planServers(config);
  const plugins = await loadPlugins(config);
  let mounts = NO_MOUNTS;
  return {
    code: [...plugins.flatMap((plugin) => plugin.code), ...serverCode(plans)],
    pluginTools: plugins.flatMap((plugin) => plugin.tools),
    async register(registry, context): Promise<Mounts> {
      registerPlugins(registry, plugins);
      if (plans.length > 0) mounts = await mountServers(registry, plans, config.settings, context);
      return { ...mounts, warnings: [...pluginWarnings(config, plugins), ...mounts.warnings] };
    },
    close: () => mounts.close(),
  };
}
