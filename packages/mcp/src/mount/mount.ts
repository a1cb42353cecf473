import type { Tool as McpTool } from "@modelcontextprotocol/client";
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
  const first = await connect(endpoint);
  let current = Promise.resolve(first);
  let isClosed = false;

  function connection(): Promise<Connection> {
    const again = (): Promise<Connection> =>
      isClosed ? Promise.reject(new Error("It has been closed.")) : connect(endpoint);
    current = current.then((open) => (open.isOpen() ? open : again()), again);
    return current;
  }

  async function call(
    tool: string,
    input: unknown,
    { signal, progress }: ToolContext,
  ): Promise<ToolOutput> {
    const failure = (reason: string): ToolError =>
      new ToolError("failed", `The MCP server "${name}" failed: ${reason}`);
    const open = await connection().catch(({ message }: Error) => Promise.reject(failure(message)));
    const result = await open.client
      .callTool(
        { name: tool, arguments: input as Record<string, unknown> },
        {
          signal,
          timeout: NEVER_MS,
          onprogress: ({ message, progress: done, total }) =>
            progress(message ?? (total ? `${done} of ${total}` : `${done}`)),
        },
      )
      .catch(async (error: unknown) => {
        const reason = open.explain(error);
        // An HTTP server that has restarted knows the session no more. A protocol error has a number.
        const { code, status } = Object(error);
        if ("url" in endpoint && !signal.aborted && (typeof code !== "number" || status))
          await open.close();
        throw failure(reason);
      });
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
    isClosed = true;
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
