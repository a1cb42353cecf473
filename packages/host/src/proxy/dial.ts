import { once } from "node:events";
import { request } from "node:http";
import { connect, type Socket } from "node:net";
import { bareHost, checkedLookup } from "../net/checked-lookup.js";
import { basicCredentials } from "../net/hop.js";
import { isLoopback, type ProxySettings, portOf, proxyFor } from "../net/proxy.js";
import type { Permit } from "./gates.js";

export interface Route extends ProxySettings {
  readonly permit: Permit;
  /** Connects to the sandbox's own loopback, which comes before the machine's. */
  readonly inside: ((port: number) => Promise<Socket>) | undefined;
}

/** A connection for a request or, with `CONNECT`, for a tunnel. */
export interface Connection {
  readonly socket: Socket;
  /** Present where it leads to the company's proxy, which wants the whole URL and these headers. */
  readonly proxyHeaders?: Record<string, string>;
}

/** Rejects with `denied` unless the URL and every address of its host are permitted. */
export async function dial(url: URL, method: string, route: Route): Promise<Connection> {
  const port = portOf(url);
  const own = isLoopback(url.hostname) && (await route.inside?.(port).catch(() => undefined));
  if (own) return { socket: own };

  const effect = { kind: "net", url: url.href, method } as const;
  await route.permit(effect);
  const proxy = proxyFor(url.hostname, route);
  if (proxy)
    return throughProxy(
      new URL(proxy),
      method === "CONNECT" ? `${url.hostname}:${port}` : undefined,
    );
  const lookup = await checkedLookup(url, (address) => route.permit({ ...effect, address }));
  const socket = connect({ host: bareHost(url), port, lookup, allowHalfOpen: true });
  await once(socket, "connect");
  return { socket };
}

async function throughProxy(proxy: URL, tunnelTo: string | undefined): Promise<Connection> {
  const isTls = proxy.protocol === "https:";
  const address = { host: bareHost(proxy), port: portOf(proxy) };
  const socket = isTls ? (await import("node:tls")).connect(address) : connect(address);
  await once(socket, isTls ? "secureConnect" : "connect");
  const credentials = basicCredentials(proxy);
  const proxyHeaders: Record<string, string> = credentials
    ? { "proxy-authorization": credentials }
    : {};
  if (!tunnelTo) return { socket, proxyHeaders };

  const headers = { host: tunnelTo, ...proxyHeaders };
  const asked = request({
    createConnection: () => socket,
    method: "CONNECT",
    path: tunnelTo,
    headers,
  }).end();
  const [{ statusCode }, , early] = await once(asked, "connect");
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`the proxy ${proxy.host} answered ${statusCode}`);
  }
  socket.unshift(early);
  return { socket };
}
