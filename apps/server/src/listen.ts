import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { isLoopback, parseListen } from "./addresses.js";
import type { Env } from "./caller.js";

export interface Listening {
  readonly url: string;
  /** Lets the last answers leave, runs `beforeCutting`, and then cuts the connections that remain. */
  close(beforeCutting?: () => Promise<unknown>): Promise<void>;
}

const FAREWELL_MS = 1000;

export async function listenWith(
  app: Hono<Env>,
  listen: string,
  onWarning: (message: string) => void,
): Promise<Listening> {
  const { host, port } = parseListen(listen);
  const http = createServer(
    { keepAliveTimeout: 65_000 },
    getRequestListener(app.fetch as Parameters<typeof getRequestListener>[0], {
      overrideGlobalObjects: false,
    }),
  );
  await once(http.listen({ host, port, backlog: 4096 }), "listening").catch((error: Error) => {
    throw new Error(`Cannot listen on ${listen}: ${error.message}.`, { cause: error });
  });
  if (!isLoopback(host))
    onWarning(
      "This is plain HTTP, in which a token can be read. Put a proxy with TLS in front of it.",
    );
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    async close(beforeCutting): Promise<void> {
      const ended = new Promise((resolve) => http.close(resolve));
      const sweep = setInterval(() => http.closeIdleConnections(), 20);
      await Promise.race([ended, delay(FAREWELL_MS, undefined, { ref: false })]);
      clearInterval(sweep);
      await beforeCutting?.();
      http.closeAllConnections();
      await ended;
    },
  };
}
