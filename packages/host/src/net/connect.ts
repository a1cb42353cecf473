import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import * as undici from "undici";
import type { Scope } from "../scope.js";
import type { Hop } from "./hop.js";

/**
 * A client for one hop, once its URL and every address of its host are permitted. It can connect to
 * those addresses only, so a name that answers differently a second time gains nothing. With a proxy,
 * only the URL can be judged.
 */
export async function clientFor(
  scope: Scope,
  hop: Hop,
  redirected: boolean,
  proxy: string | undefined,
): Promise<undici.Dispatcher> {
  const effect = { kind: "net", url: hop.url.href, method: hop.method } as const;
  await scope.permit({ effect, unforeseen: redirected });
  // Many proxies open tunnels to port 443 only.
  if (proxy) return new undici.ProxyAgent({ uri: proxy, proxyTunnel: false });
  const addresses = await lookup(hop.url.hostname.replace(/^\[|\]$/g, ""), { all: true });
  for (const { address } of addresses) {
    await scope.permit({ effect: { ...effect, address }, unforeseen: redirected });
  }

  const checked: LookupFunction = (_name, { all }, answer) =>
    all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? "", addresses[0]?.family);
  return new undici.Client(hop.url.origin, { connect: { lookup: checked } });
}
