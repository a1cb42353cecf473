import { existsSync } from "node:fs";
import { ConfigError, type Settings, workspaceStateDir } from "@yantra/config";
import { createHost, type Host } from "@yantra/host";

export function hostFromConfig({ tools: { shell, web } }: Settings, workspace: string): Host {
  return createHost({
    passEnv: shell.pass_env,
    maxResponseBytes: web.max_response_bytes,
    maxRedirects: web.max_redirects,
    proxy: proxyFrom(web),
    noProxy: web.no_proxy,
    // A workspace that is not there is for the registry to report.
    stateDir: existsSync(workspace) ? workspaceStateDir(workspace) : undefined,
  });
}

/** The variable wins where it is set, so one config serves in the office and at home. */
function proxyFrom({ proxy, proxy_env }: Settings["tools"]["web"]): string | undefined {
  const value = proxy_env === undefined ? undefined : process.env[proxy_env]?.trim();
  if (!value) return proxy;
  const url = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/.test(url) && URL.canParse(url)) return url;
  throw new ConfigError(`tools.web.proxy_env: ${proxy_env} does not hold an http or https URL.`);
}
