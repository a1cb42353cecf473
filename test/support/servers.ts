import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server that lasts for one test, and notes what reaches it. */
export async function serve(handle = (_request, response) => response.end("ok")) {
  const seen = { connections: 0, requests: [] };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    seen.requests.push({ method, url, headers, body: String(await buffer(request)) });
    handle(request, response);
  });
  server.on("connection", () => seen.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  const { port } = server.address();
  return { seen, port, close, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}
