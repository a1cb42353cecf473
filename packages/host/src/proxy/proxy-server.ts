import {
  createServer,
  type IncomingMessage,
  request,
  type Server,
  type ServerResponse,
} from "node:http";
import type { Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { isToolError } from "@yantra/core";
import { netProblem } from "../net/net-errors.js";
import { dial, type Route } from "./dial.js";

/** The sandbox's only way out: an HTTP proxy that obeys the host rules. It is handed its connections. */
export function createProxyServer(routeOf: (client: Socket) => Route): Server {
  return createServer({ requestTimeout: 0 })
    .on("request", (asked, answer) =>
      forward(asked, answer, routeOf(asked.socket)).catch((error) => {
        const [status, text] = refusal(error);
        if (answer.headersSent) answer.destroy();
        else answer.writeHead(status, { "content-type": "text/plain" }).end(text);
      }),
    )
    .on("connect", ({ url, socket }: IncomingMessage, client: Duplex, early: Buffer) =>
      tunnel(
        url ?? "",
        client.on("error", () => {}),
        early,
        routeOf(socket),
      ).catch((error) => {
        const [status, text] = refusal(error);
        client.end(`HTTP/1.1 ${status} Refused by the sandbox\r\nconnection: close\r\n\r\n${text}`);
      }),
    );
}

function refusal(error: unknown): [number, string] {
  return isToolError(error)
    ? [403, `${error.message}\n`]
    : [502, `The request failed: ${netProblem(error)}.\n`];
}

async function forward(
  asked: IncomingMessage,
  answer: ServerResponse,
  route: Route,
): Promise<void> {
  const url = new URL(asked.url ?? "");
  const method = asked.method ?? "GET";
  if (url.protocol !== "http:") throw new Error("only http is forwarded; use CONNECT for the rest");
  const { socket, proxyHeaders } = await dial(url, method, route);
  answer.on("close", () => socket.destroy());
  if (answer.destroyed) socket.destroy();

  const own = Object.entries(asked.headers).filter(
    ([name]) => !/^(proxy-.*|keep-alive)$/.test(name),
  );
  // Another Host would reach a site that shares an address with a permitted one.
  const headers = {
    ...Object.fromEntries(own),
    host: url.host,
    connection: "close",
    ...proxyHeaders,
  };
  const path = (proxyHeaders ? url.origin : "") + url.pathname + url.search;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    asked.pipe(
      request({ createConnection: () => socket, method, path, headers }, resolve).on(
        "error",
        reject,
      ),
    );
  });
  answer.writeHead(response.statusCode ?? 502, response.rawHeaders);
  pipeline(response, answer, () => {});
}

async function tunnel(target: string, client: Duplex, early: Buffer, route: Route): Promise<void> {
  const { socket } = await dial(new URL(`https://${target}`), "CONNECT", route);
  client.write("HTTP/1.1 200 Connection established\r\n\r\n");
  socket.write(early);
  join(client, socket);
}

/** Either may finish sending before the other does. */
export function join(a: Duplex, b: Socket): void {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ] as const) {
    from.allowHalfOpen = true;
    from.on("error", () => to.destroy()).pipe(to);
    from.on("close", () => (from.readableEnded ? to.end() : to.destroy()));
  }
  if (a.destroyed) b.destroy();
}
