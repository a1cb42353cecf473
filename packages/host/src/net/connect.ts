import * as undici from "undici";
import type { Scope } from "../scope.js";
import { checkedLookup } from "./checked-lookup.js";
import type { Hop } from "./hop.js";

/** A client for one hop, once that is permitted. With a proxy, only its URL can be judged. */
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
  const lookup = await checkedLookup(hop.url, (address) =>
    scope.permit({ effect: { ...effect, address }, unforeseen: redirected }),
  );
  return new undici.Client(hop.url.origin, { connect: { lookup } });
}
