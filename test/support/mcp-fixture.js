// An MCP server with paged and awkward tools. On stdio, or with --http on a port that it prints.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const tool = (name, more) => ({ name, inputSchema: { type: "object" }, ...more });
const PAGES = [
  [tool("env", { annotations: { readOnlyHint: true } }), tool("wait"), tool("die")],
  [
    tool("a.b"),
    tool("broken", { inputSchema: { type: "object", properties: { a: { type: "text" } } } }),
  ],
];
const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

function create() {
  const server = new Server({ name: "fixture", version: "0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", ({ params }) =>
    params?.cursor ? { tools: PAGES[1] } : { tools: PAGES[0], nextCursor: "2" },
  );
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    if (params.name === "env")
      return text({ ...process.env, pid: process.pid, cwd: process.cwd() });
    if (params.name === "a.b") return { isError: true, ...text("no") };
    if (params.name === "die") {
      console.error("out of luck");
      process.exit(1);
    }
    const { progressToken } = mcpReq._meta;
    await mcpReq.notify({
      method: "notifications/progress",
      params: { progressToken, progress: 1, message: "waiting" },
    });
    if (params.arguments.thenDie) setTimeout(process.exit, 100);
    await new Promise((resolve) => mcpReq.signal.addEventListener("abort", resolve));
    appendFileSync(params.arguments.note, "cancelled");
    return text("late");
  });
  return server;
}

if (process.argv[2] === "--linger") setTimeout(() => {}, 40_000);
if (process.argv[2] === "--http") {
  const handler = createMcpHandler(create);
  const http = createServer(async (request, response) => {
    if (request.headers.authorization !== "Bearer key") return response.writeHead(401).end();
    const abort = new AbortController();
    response.on("close", () => abort.abort());
    const { method, headers } = request;
    const init = {
      method,
      headers,
      body: method === "POST" ? request : undefined,
      duplex: "half",
      signal: abort.signal,
    };
    const answer = await handler.fetch(new Request("http://127.0.0.1/mcp", init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    (answer.body ? Readable.fromWeb(answer.body) : Readable.from([]))
      .on("error", () => {})
      .pipe(response);
  }).listen(Number(process.argv[3] ?? 0), "127.0.0.1", () => console.log(http.address().port));
} else serveStdio(create, { legacy: process.argv[2] === "--new-only" ? "reject" : "serve" });
