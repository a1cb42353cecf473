import type { Socket } from "node:net";
import * as undici from "undici";
import type { Scope } from "../scope.js";
import { checkedLookup } from "./checked-lookup.js";
import type { Hop } from "./hop.js";
import { isLoopback, portOf } from "./proxy.js";

/** A client for one hop, once that is permitted. With a proxy, only its URL can be judged. */
export async function clientFor(
  scope: Scope,
  hop: Hop,
  redirected: boolean,
  proxy: string | undefined,
): Promise<undici.Dispatcher> {
  const effect = { kind: "net", url: hop.url.href, method: hop.method } as const;
  const use = { effect, unforeseen: redirected, isRequest: true };
  await scope.permit(use);
  const sandbox = scope.avoidsSandbox ? undefined : scope.view?.()?.sandbox;
  const port = portOf(hop.url);
  if (isOwnHost(hop.url.hostname) && sandbox?.listensOn(port))
    return clientOver((await sandbox.connect(port)) as Socket, hop.url);
  // Many proxies open tunnels to port 443 only.
  if (proxy) return new undici.ProxyAgent({ uri: proxy, proxyTunnel: false });
  const lookup = await checkedLookup(hop.url, (address) =>
    scope.permit({ ...use, effect: { ...effect, address } }),
  );
  return new undici.Client(hop.url.origin, { connect: { lookup } });
}

const isOwnHost = (hostname: string): boolean => isLoopback(hostname) || hostname === "0.0.0.0";

/** For a connection that has been made already. */
function clientOver(socket: Socket, url: URL): undici.Client {
  socket.on("error", () => {});
  const secure = undici.buildConnector({});
  return new undici.Client(url.origin, {
    connect(options, done): void {
      if (url.protocol === "https:") secure({ ...options, httpSocket: socket }, done);
      else queueMicrotask(() => done(null, socket));
    },
  });
}
