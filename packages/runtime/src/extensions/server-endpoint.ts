import type { Settings } from "@yantra/config";
import type { McpEndpoint } from "@yantra/mcp/client";
import { isPassed } from "@yantra/process/internal";
import { fetchFromConfig } from "../proxy-from-config.js";
import { loginFile } from "./login-file.js";
import type { ServerPlan } from "./server-plan.js";

/** Counts how deep one Yantra has mounted another, since they may all read the same settings. */
const DEPTH_VARIABLE = "YANTRA_MOUNT_DEPTH";

/** How to reach a server. Throws where a key is missing. */
export function endpointOf(
  { name, settings, cwd }: ServerPlan,
  all: Settings,
  stateDir: string,
): McpEndpoint {
  const { command = "", args, url, headers, api_key_env, pass_env = [] } = settings;
  if (url) {
    const key = api_key_env && process.env[api_key_env]?.trim();
    if (api_key_env && !key)
      throw new Error(`Its key is read from ${api_key_env}, which is not set.`);
    return {
      url,
      headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
      fetch: fetchFromConfig(all),
      login: hasKey(settings) ? undefined : loginFile(name, url, stateDir),
    };
  }
  const depth = Number(process.env[DEPTH_VARIABLE] ?? 0);
  if (depth >= 2)
    throw new Error("Yantra is mounted within Yantra too deeply. Does it mount itself?");
  const passed = Object.entries(process.env).filter(([name]) => isPassed(name, pass_env));
  const env = { ...Object.fromEntries(passed), ...settings.env, [DEPTH_VARIABLE]: `${depth + 1}` };
  return { command, args, cwd, env };
}

/** A server that is given a key takes no login. */
export function hasKey({ api_key_env, headers = {} }: ServerPlan["settings"]): boolean {
  return Boolean(api_key_env) || Object.keys(headers).some((it) => /^authorization$/i.test(it));
}
