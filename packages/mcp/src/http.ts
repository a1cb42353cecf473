import {
  createMcpHandler,
  isInitializeRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Registry } from "@yantra/core";
import { createRoundTrips } from "./round-trips.js";
import { announceNewTools, createServer, type McpServerOptions } from "./server.js";

export interface McpHttpOptions extends Omit<McpServerOptions, "sessionId" | "instructions"> {
  /** Asked whenever a client connects. */
  instructions?(): Promise<string | undefined>;
  /** The registry's session for a request's calls. */
  sessionOf(headers: Headers): string;
  /** Past this many older clients, the one that has been silent longest must connect again. */
  readonly maxClients: number;
  /** Hears that an MCP session has ended, either way. */
  onEnd(mcpSessionId: string): void;
}

export interface McpHttpHandler {
  /** `body` is the request's, parsed. */
  fetch(request: Request, body: unknown): Promise<Response>;
  /** How many calls this body would start. A reply to a question starts none. */
  newCallsIn(body: unknown): number;
  /** Tells of a call that has come another way, which an unanswered question must not hold up. */
  hurry(sessionId: string): void;
  /** Whether an older client has an MCP session, which `close` would end. */
  hasSessions(): boolean;
  close(): Promise<void>;
}

interface OlderClient {
  readonly transport: WebStandardStreamableHTTPServerTransport;
  server?: Server;
  /** Its calls under way. */
  calls: number;
}

/**
 * Streamable HTTP, for every revision. A client that sends `initialize` gets an MCP session, without
 * which it could neither cancel a call nor be asked for approval. Any other request stands alone.
 * The caller must first check each request's token, Host, Origin and size, as @yantra/server does.
 */
export function createMcpHttpHandler(registry: Registry, options: McpHttpOptions): McpHttpHandler {
  const roundTrip = createRoundTrips();
  let instructions: string | undefined;
  const serverOn = (tools: Registry): Server =>
    createServer(tools, { ...options, instructions }, (request) => ({
      sessionId: options.sessionOf(request?.headers ?? new Headers()),
      roundTrip,
    }));
  const alone = createMcpHandler(() => serverOn(registry));
  /** The one that has been silent longest comes first. */
  const clients = new Map<string, OlderClient>();
  const unwatch = options.lateTools?.watch(() => {
    alone.notify.toolsChanged();
    for (const { server } of clients.values()) if (server) announceNewTools(server);
  });

  async function greet(request: Request, body: unknown): Promise<Response> {
    if (clients.size >= options.maxClients) {
      const idle = [...clients.values()].find(({ calls }) => calls === 0);
      if (!idle) return refusal(429, "Too many clients have calls under way.");
      await idle.transport.close();
    }
    const id = crypto.randomUUID();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      onsessioninitialized: () => void clients.set(id, client),
    });
    const client: OlderClient = { transport, calls: 0 };
    const server = serverOn({
      ...registry,
      execute(...call) {
        client.calls++;
        return registry.execute(...call).finally(() => client.calls--);
      },
    });
    client.server = server;
    server.onclose = () => clients.delete(id) && options.onEnd(id);
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody: body });
  }

  return {
    async fetch(request, body): Promise<Response> {
      const id = request.headers.get("mcp-session-id");
      // Only news of late tools is sent unasked, so without those there is no stream to listen to.
      if (request.method === "GET" && (id === null || !options.lateTools))
        return new Response(null, { status: 405, headers: { allow: "POST, DELETE" } });
      if (["initialize", "server/discover"].includes(Object(body).method))
        instructions = await options.instructions?.();
      if (isInitializeRequest(body)) return greet(request, body);
      if (id === null) return alone.fetch(request, { parsedBody: body });
      const client = clients.get(id);
      if (!client) return refusal(404, "There is no such session. Connect again.");
      clients.delete(id);
      clients.set(id, client);
      return client.transport.handleRequest(request, { parsedBody: body });
    },
    newCallsIn: (body) =>
      [body]
        .flat()
        .map(Object)
        .filter(
          ({ method, params }) =>
            method === "tools/call" && !roundTrip.awaits(params?.requestState),
        ).length,
    hurry: roundTrip.hurry,
    hasSessions: () => clients.size > 0,
    async close(): Promise<void> {
      unwatch?.();
      await Promise.all([
        alone.close(),
        ...[...clients.values()].map(({ transport }) => transport.close()),
      ]);
    },
  };
}

const refusal = (status: number, message: string): Response =>
  Response.json({ jsonrpc: "2.0", id: null, error: { code: -32_000, message } }, { status });
