// The least that a server on the MCP SDK can do: it has no tool, checks nothing, and answers from memory.
import { readFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const text = readFileSync(process.argv[2] ?? "", "utf8");
serveStdio(() => {
  const server = new Server({ name: "floor", version: "0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: [] }));
  server.setRequestHandler("tools/call", () => ({ content: [{ type: "text", text }] }));
  return server;
});
