import type { CallToolResult, Tool as McpTool } from "@modelcontextprotocol/client";
import { type Tool, type ToolContext, ToolError, type ToolOutput } from "@yantra/core";
import { type Connection, connect, type McpEndpoint } from "./connection.js";
import { mountedName, outputOf } from "./translate.js";

export interface MountOptions {
  /** Whether to believe a tool that says it only reads, or reaches only this machine. Default false. */
  readonly trustHints?: boolean;
  /** For each call. Default 120 s. */
  readonly timeoutMs?: number;
}

export interface MountedServer {
  /** Those that it listed at the start, each named `NAME__TOOL`. */
  readonly tools: readonly Tool[];
  /** Hangs up, and ends the server's process. */
  close(): Promise<void>;
}

/** The registry times the call, so the SDK must not. */
const NEVER_MS = 2 ** 31 - 1;

/**
 * Another MCP server's tools, to register. Rejects if it cannot be reached. If it dies later, the
 * calls under way fail and are not sent again, and the next call starts it anew.
 */
export async function mountMcpServer(
  name: string,
  endpoint: McpEndpoint,
  { trustHints = false, timeoutMs = 120_000 }: MountOptions = {},
): Promise<MountedServer> {
  const closing = new AbortController();
  const first = await connect(endpoint, closing.signal);
  let current = Promise.resolve(first);

  function connection(): Promise<Connection> {
    const again = (): Promise<Connection> => connect(endpoint, closing.signal);
    current = current.then((open) => (open.isOpen() ? open : again()), again);
    return current;
  }

  async function call(
    tool: string,
    input: unknown,
    ctx: ToolContext,
    mayResend = true,
  ): Promise<ToolOutput> {
    const failure = (reason: string): ToolError =>
      new ToolError("failed", `The MCP server "${name}" failed: ${reason}`);
    const open = await connection().catch(({ message }: Error) => Promise.reject(failure(message)));
    let result: CallToolResult;
    try {
      result = await open.client.callTool(
        { name: tool, arguments: input as Record<string, unknown> },
        {
          signal: ctx.signal,
          timeout: NEVER_MS,
          onprogress: ({ message, progress, total }) =>
            ctx.progress(message ?? (total ? `${progress} of ${total}` : `${progress}`)),
        },
      );
    } catch (error) {
      const [reason, { status }] = [open.explain(error), Object(error)];
      // A server that has restarted knows the session no more, and has run nothing. Some say so with 400.
      if (open.client.transport?.sessionId && [400, 404].includes(status)) await open.close();
      if (status === 404 && mayResend && !open.isOpen()) return call(tool, input, ctx, false);
      throw failure(reason);
    }
    return outputOf(result);
  }

  function toTool({ name: own, description, title, inputSchema, annotations }: McpTool): Tool {
    const hints = trustHints ? annotations : undefined;
    const onlyReads = hints?.readOnlyHint === true;
    return {
      apiVersion: 1,
      name: mountedName(name, own),
      description: description ?? title ?? own,
      parameters: inputSchema,
      safetyTier: onlyReads ? "read_only" : "side_effecting",
      timeoutMs,
      openWorld: hints?.openWorldHint ?? true,
      effects: () => [
        { kind: "use", service: `mcp:${name}`, access: onlyReads ? "read" : "write" },
      ],
      execute: (input, ctx) => call(own, input, ctx),
    };
  }

  async function close(): Promise<void> {
    closing.abort();
    await current.then(
      (open) => open.close(),
      () => {},
    );
  }

  try {
    // The SDK follows the pages.
    return { tools: (await first.client.listTools()).tools.map(toTool), close };
  } catch (error) {
    const reason = first.explain(error);
    await close();
    throw new Error(reason);
  }
}
