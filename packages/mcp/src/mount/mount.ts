import type { Tool as McpTool } from "@modelcontextprotocol/client";
import { type DocumentReader, type Tool, type ToolContext, ToolError } from "@yantra/core";
import { asSent } from "./as-sent.js";
import { createAttachments } from "./attachments.js";
import { chooseTools } from "./choose-tools.js";
import { type Connection, connect, type McpEndpoint } from "./connection.js";
import { isObject, isText, type JsonObject } from "./json.js";
import { type ListedTool, listTools } from "./list-tools.js";
import { mountedName } from "./mounted-name.js";
import { outputOf } from "./output.js";
import { toParameters } from "./schema/to-parameters.js";
import { masked } from "./secrets.js";

export interface MountOptions {
  /** Whether to believe a tool that says it only reads, or reaches only this machine. Default false. */
  readonly trustHints?: boolean;
  /** For each call. Default 120 s. */
  readonly timeoutMs?: number;
  /** Which tools to mount, by the server's own names, where `*` stands for any text. Default: all. */
  readonly tools?: readonly string[];
  /**
   * Checks and scales images, and reads embedded PDFs and Office files: `createDocumentReader()` from
   * `@yantra/documents`. Without it, only an image's type and byte count are checked.
   */
  readonly documents?: DocumentReader;
  /** Gives up a start that is under way. */
  readonly signal?: AbortSignal;
}

export interface MountedServer {
  /** Those that it listed at the start, each named `NAME__TOOL`. */
  readonly tools: readonly Tool[];
  /** What the server wants a model to know, as it sent it. */
  readonly instructions?: string;
  /** For the user: which tools were left out, and why. */
  readonly warnings: readonly string[];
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
  options: MountOptions = {},
): Promise<MountedServer> {
  const { trustHints = false, timeoutMs = 120_000, tools: wanted = ["*"], documents } = options;
  const closing = new AbortController();
  const starting = options.signal ?? closing.signal;
  const first = await connect(endpoint, starting);
  let current = Promise.resolve(first);

  function connection(): Promise<Connection> {
    const again = (): Promise<Connection> => connect(endpoint, closing.signal);
    current = current.then((open) => (open.isOpen() ? open : again()), again);
    return current;
  }

  async function call(
    tool: ListedTool,
    input: unknown,
    ctx: ToolContext,
    mayResend = true,
  ): Promise<JsonObject> {
    const failure = (reason: string): ToolError =>
      new ToolError("failed", `The MCP server "${name}" failed: ${reason}`);
    const open = await connection().catch(({ message }: Error) => Promise.reject(failure(message)));
    try {
      const result = await open.client.callTool(
        { name: tool.name, arguments: input as JsonObject },
        {
          // The input schema names arguments to repeat in headers. An output schema would be enforced.
          toolDefinition: { name: tool.name, inputSchema: Object(tool.inputSchema) } as McpTool,
          signal: ctx.signal,
          timeout: NEVER_MS,
          onprogress: ({ message, progress, total }) =>
            ctx.progress(message ?? (total ? `${progress} of ${total}` : `${progress}`)),
        },
      );
      const sent = asSent(result);
      return "url" in endpoint ? JSON.parse(await masked(JSON.stringify(sent), endpoint)) : sent;
    } catch (error) {
      const [reason, { status }] = [await open.explain(error), Object(error)];
      // A server that has restarted knows the session no more, and has run nothing. Some say so with 400.
      if (open.client.transport?.sessionId && [400, 404].includes(status)) await open.close();
      if (status === 404 && mayResend && !open.isOpen()) return call(tool, input, ctx, false);
      throw failure(reason);
    }
  }

  function toTool(listed: ListedTool): Tool {
    const hints = trustHints ? Object(listed.annotations) : {};
    const onlyReads = hints.readOnlyHint === true;
    return {
      apiVersion: 1,
      name: mountedName(name, listed.name),
      description: [listed.description, listed.title].find(isText) ?? listed.name,
      parameters: toParameters(listed.inputSchema),
      ...(isObject(listed.outputSchema) && { dataSchema: listed.outputSchema }),
      safetyTier: onlyReads ? "read_only" : "side_effecting",
      timeoutMs,
      openWorld: hints.openWorldHint !== false,
      effects: () => [
        { kind: "use", service: `mcp:${name}`, access: onlyReads ? "read" : "write" },
      ],
      async execute(input, ctx): ReturnType<typeof outputOf> {
        const deadline = performance.now() + timeoutMs;
        const result = await call(listed, input, ctx);
        return outputOf(result, createAttachments(documents, ctx, deadline - performance.now()));
      },
    };
  }

  async function close(): Promise<void> {
    closing.abort();
    await current.then(
      (open) => open.close(),
      () => {},
    );
  }

  const warnings: string[] = [];
  const warn = (fault: string): void => void warnings.push(`The MCP server "${name}" ${fault}`);
  try {
    const tools = chooseTools(await listTools(first, starting, warn), wanted, warn).map(toTool);
    return { tools, instructions: first.client.getInstructions(), warnings, close };
  } catch (error) {
    await close();
    throw error;
  }
}
