import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { configFrom } from "@yantra/config";
import type { RuntimeOptions } from "@yantra/runtime";
import { createAddressCheck, isLoopback, parseListen } from "./addresses.js";
import { createApp } from "./app.js";
import { createCaller } from "./caller.js";
import { createLogger, type Logger } from "./logger.js";
import { openTenants } from "./tenants.js";

export interface ServerOptions extends Omit<RuntimeOptions, "onWarning"> {
  /** What clients send as `Authorization: Bearer`. The settings may name more. */
  readonly token: string;
  /** `HOST:PORT`, where the port 0 picks one. Default `127.0.0.1:7700`. */
  readonly listen?: string;
  /** For requests that name no session. Default `http`. */
  readonly sessionId?: string;
  /** Default: pino, on stderr. */
  readonly logger?: Logger;
}

export interface Server {
  readonly url: string;
  readonly logger: Logger;
  /**
   * Takes no more calls, gives those under way `server.drain_secs`, and then cancels the rest and ends
   * every process. Calling it again cuts the wait short.
   */
  close(): Promise<void>;
}

/** For the last answers to leave. */
const FAREWELL_MS = 1000;

/** Resolves once it listens. Rejects with a ConfigError for bad settings. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const {
    token,
    listen = "127.0.0.1:7700",
    sessionId = "http",
    logger: log = createLogger(),
    config: given = {},
    ...rest
  } = options;
  const config = configFrom(given, options.workspace);
  const limits = config.settings.server;
  const { host, port } = parseListen(listen);
  const checkAddress = createAddressCheck(host, limits);
  const onWarning = (message: string): void => log.warn({}, message);

  const tenants = await openTenants(token, { ...rest, config, onWarning });
  const callers = new Map(
    tenants.all.map((tenant) => [tenant, createCaller(tenant, sessionId, limits.max_sessions)]),
  );
  const hurry = new AbortController();
  let closed: Promise<void> | undefined;
  const app = createApp({
    checkAddress,
    log,
    isDraining: () => closed !== undefined,
    callerWith(sent) {
      const tenant = tenants.withToken(sent);
      return tenant && callers.get(tenant);
    },
  });
  const http = createServer(
    { keepAliveTimeout: 65_000 },
    getRequestListener(app.fetch as Parameters<typeof getRequestListener>[0], {
      overrideGlobalObjects: false,
    }),
  );
  try {
    await once(http.listen({ host, port, backlog: 4096 }), "listening");
  } catch (error) {
    await tenants.close();
    throw new Error(`Cannot listen on ${listen}: ${(error as Error).message}.`, { cause: error });
  }
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
  if (!isLoopback(host))
    onWarning(
      "This is plain HTTP, in which a token can be read. Put a proxy with TLS in front of it.",
    );
  log.info({ url }, "listening");

  async function close(): Promise<void> {
    log.info({}, "draining");
    const timeUp = delay(limits.drain_secs * 1000, undefined, hurry).catch(() => {});
    await Promise.race([Promise.all(tenants.all.map((tenant) => tenant.drain())), timeUp]);
    hurry.abort();
    await tenants.close();
    const ended = new Promise((resolve) => http.close(resolve));
    const sweep = setInterval(() => http.closeIdleConnections(), 20);
    await Promise.race([ended, delay(FAREWELL_MS, undefined, { ref: false })]);
    clearInterval(sweep);
    await Promise.all([...callers.values()].map(({ mcp }) => mcp.close()));
    http.closeAllConnections();
    await ended;
  }

  return {
    url,
    logger: log,
    close(): Promise<void> {
      if (closed) hurry.abort();
      closed ??= close();
      return closed;
    },
  };
}
