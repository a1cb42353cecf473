import type { Config } from "@yantra/config";
import type { Registry } from "@yantra/core";

/** The plugins and MCP servers that the settings name. */
export interface Extensions {
  /** The files and folders that hold their code. */
  readonly code: readonly string[];
  /** Starts the servers, and adds all the tools. Resolves to warnings. */
  register(registry: Registry): Promise<string[]>;
  close(): Promise<unknown>;
}

/** Rejects with a ConfigError. Where the settings name none, nothing is loaded. */
export async function loadExtensions(config: Config): Promise<Extensions> {
  const { plugins: named, mcp } = config.settings;
  if (named.length + Object.keys(mcp.servers).length === 0)
    return { code: [], register: async () => [], close: async () => {} };

  const { mountServers, planServers, serverCode } = await import("./mount-servers.js");
  const { loadPlugins, registerPlugins, strayOptions } = await import("./load-plugins.js");
  const plans = planServers(config);
  const plugins = await loadPlugins(config);
  let mounted: Awaited<ReturnType<typeof mountServers>> | undefined;
  return {
    code: [...plugins.flatMap((plugin) => plugin.code), ...serverCode(plans)],
    async register(registry): Promise<string[]> {
      registerPlugins(registry, plugins);
      if (plans.length > 0) mounted = await mountServers(registry, plans);
      return [...strayOptions(config, plugins), ...(mounted?.warnings ?? [])];
    },
    close: async () => mounted?.close(),
  };
}
