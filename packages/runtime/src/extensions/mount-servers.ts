import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Config, ConfigError, type Settings } from "@yantra/config";
import type { Registry } from "@yantra/core";
import type { McpEndpoint } from "@yantra/mcp/client";
import { isPassed } from "@yantra/process";

export interface ServerPlan {
  readonly name: string;
  readonly settings: Settings["mcp"]["servers"][string];
  /** Where its command runs. */
  readonly cwd: string;
}

/** Counts how deep one Yantra has mounted another, since they may all read the same settings. */
const DEPTH_VARIABLE = "YANTRA_MOUNT_DEPTH";

/** The servers that are switched on. Throws a ConfigError for one that is described wrongly. */
export function planServers({ settings, folders }: Config): ServerPlan[] {
  return Object.entries(settings.mcp.servers).flatMap(([name, server]) => {
    const table = `mcp.servers.${name}`;
    if (server.enabled === false) return [];
    if (!server.command === !server.url)
      throw new ConfigError(`[${table}] needs either a command or a url.`);
    const foreign = server.url ? ["args", "cwd", "env", "pass_env"] : ["headers", "api_key_env"];
    const stray = foreign.find((key) => key in server);
    if (stray)
      throw new ConfigError(
        `${table}.${stray} does not go with a ${server.url ? "url" : "command"}.`,
      );
    // Not the workspace, where a stranger's node_modules would decide what `npx` runs.
    return { name, settings: server, cwd: server.cwd ?? folders[`${table}.command`] ?? "." };
  });
}

/** The programs and scripts that the commands name, which tools must not change. */
export function serverCode(plans: readonly ServerPlan[]): string[] {
  return plans.flatMap(({ settings: { command = "", args = [] }, cwd }) =>
    [
      ...(command.includes("/") ? [command] : []),
      ...args.filter((it) => /\.([cm]?[jt]s|py|rb|sh|jar)$/.test(it)),
    ]
      .map((file) => resolve(cwd, file))
      .filter(existsSync),
  );
}

/** Registers the servers' tools. What cannot be mounted costs a warning, and nothing else. */
export async function mountServers(
  registry: Registry,
  plans: readonly ServerPlan[],
): Promise<{ warnings: string[]; close(): Promise<unknown> }> {
  const { mountMcpServer } = await import("@yantra/mcp/client");
  const outcomes = await Promise.allSettled(
    plans.map(async (plan) => {
      const { trust_hints: trustHints, timeout_secs } = plan.settings;
      return mountMcpServer(plan.name, endpointOf(plan), {
        trustHints,
        timeoutMs: timeout_secs && timeout_secs * 1000,
      });
    }),
  );
  const warnings: string[] = [];
  const servers = outcomes.flatMap((outcome, at) => {
    const server = `The MCP server "${plans[at]?.name}"`;
    if (outcome.status === "rejected") {
      warnings.push(`${server} gives no tools: ${outcome.reason.message}`);
      return [];
    }
    for (const tool of outcome.value.tools) {
      try {
        registry.register(tool);
      } catch (error) {
        warnings.push(`${server} has a tool that was left out. ${(error as Error).message}`);
      }
    }
    return outcome.value;
  });
  return { warnings, close: () => Promise.all(servers.map((server) => server.close())) };
}

function endpointOf({ settings, cwd }: ServerPlan): McpEndpoint {
  const { command = "", args, url, headers, api_key_env, pass_env = [] } = settings;
  if (url) {
    const key = api_key_env && process.env[api_key_env]?.trim();
    if (api_key_env && !key)
      throw new Error(`Its key is read from ${api_key_env}, which is not set.`);
    return { url, headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) } };
  }
  const depth = Number(process.env[DEPTH_VARIABLE] ?? 0);
  if (depth >= 2)
    throw new Error("Yantra is mounted within Yantra too deeply. Does it mount itself?");
  const passed = Object.entries(process.env).filter(([name]) => isPassed(name, pass_env));
  const env = { ...Object.fromEntries(passed), ...settings.env, [DEPTH_VARIABLE]: `${depth + 1}` };
  return { command, args, cwd, env };
}
