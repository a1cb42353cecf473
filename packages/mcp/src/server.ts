import { Server, type ServerContext } from "@modelcontextprotocol/server";
import type { CallOptions, Registry } from "@yantra/core";
import { toMcpResult, toMcpTool } from "./translate.js";

export interface McpServerOptions {
  /** How the server introduces itself. */
  readonly name: string;
  readonly version: string;
  /** The registry's session for the client's calls. */
  readonly sessionId?: string;
}

/** A server for one connection, of any protocol revision. */
export function createServer(
  registry: Registry,
  { name, version, sessionId }: McpServerOptions,
): Server {
  const server = new Server({ name, version }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: registry.tools().map(toMcpTool) }));
  // Nothing is awaited before `execute`, so calls are queued in the order in which they arrive.
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) =>
    toMcpResult(
      await registry.execute(params.name, params.arguments, {
        id: String(mcpReq.id),
        sessionId,
        signal: mcpReq.signal,
        onProgress: progressSender(mcpReq),
      }),
    ),
  );
  return server;
}

function progressSender(request: ServerContext["mcpReq"]): CallOptions["onProgress"] {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return ({ tool, message = `Running ${tool}` }) => {
    const params = { progressToken, progress: ++progress, message };
    // It fails only once the client has gone, and that cancels the call.
    request.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
