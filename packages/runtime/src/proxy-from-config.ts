import { ConfigError, type Settings } from "@yantra/config";
import { createServiceFetch, proxyUrl } from "@yantra/host/internal";

/** The variable wins where it is set, so one config serves in the office and at home. */
export function proxyFromConfig({ tools }: Settings): string | undefined {
  const { proxy, proxy_env } = tools.web;
  const value = proxy_env === undefined ? undefined : process.env[proxy_env]?.trim();
  if (!value) return proxy;
  const url = proxyUrl(value);
  if (url) return url;
  throw new ConfigError(`tools.web.proxy_env: ${proxy_env} does not hold an http or https URL.`);
}

/** How models, embedders and mounted servers are reached. */
export function fetchFromConfig(settings: Settings): typeof fetch {
  return createServiceFetch({
    proxy: proxyFromConfig(settings),
    noProxy: settings.tools.web.no_proxy,
  });
}
