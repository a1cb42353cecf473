import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Registry } from "@yantra/core";
import { createServer, type McpServerOptions } from "./server.js";

export interface McpStdioOptions extends McpServerOptions {
  /** Hears of faults that belong to no call, such as a malformed message. */
  readonly onError?: (error: Error) => void;
}

// The transport hangs up on a longer message. It is well above the limit on a call's input, so
// that a call past that limit gets a refusal.
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/**
 * Serves the registry's tools on stdin and stdout, until the client hangs up. That cancels the
 * calls under way; closing the registry is left to the caller.
 */
export function serveMcpStdio(registry: Registry, options: McpStdioOptions): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  // The transport listens for "drain" once for each reply that waits on a slow client.
  process.stdout.setMaxListeners(0);
  serveStdio(() => createServer(registry, options), { transport, onerror: options.onError });

  return new Promise((resolve) => {
    const tearDown = transport.onclose;
    transport.onclose = () => {
      tearDown?.();
      resolve();
    };
  });
}
