import { Client } from "@modelcontextprotocol/client";
import { httpTransport, type ServerUrl } from "./http-transport.js";
import { processTransport, type ServerCommand } from "./process-transport.js";

export type McpEndpoint = ServerCommand | ServerUrl;

export interface Connection {
  readonly client: Client;
  isOpen(): boolean;
  /** The fault in words, with the last that the server printed if it has ended. */
  explain(error: unknown): string;
  close(): Promise<void>;
}

const START_TIMEOUT_MS = 60_000;

/** Rejects with an explanation, leaving no process behind. */
export async function connect(endpoint: McpEndpoint, signal: AbortSignal): Promise<Connection> {
  if ("url" in endpoint) return open(endpoint, "auto", signal);
  // Some older servers never answer the question of which revisions they know, so it comes second.
  return open(endpoint, "legacy", signal).catch((error: Error) => {
    if (typeof Object(error.cause).code !== "number") throw error;
    return open(endpoint, "auto", signal);
  });
}

async function open(
  endpoint: McpEndpoint,
  mode: "auto" | "legacy",
  signal: AbortSignal,
): Promise<Connection> {
  signal.throwIfAborted();
  const client = new Client({ name: "yantra", version: "1" }, { versionNegotiation: { mode } });
  let [isOpen, printed] = [true, ""];
  client.onclose = () => {
    isOpen = false;
  };
  const transport =
    "url" in endpoint
      ? httpTransport(endpoint)
      : processTransport(endpoint, (text) => {
          printed = (printed + text).slice(-1000);
        });
  const connection: Connection = {
    client,
    isOpen: () => isOpen,
    explain(error: unknown): string {
      const { message, cause } = Object(error);
      const said = !isOpen && printed.trim() ? ` It last printed:\n${printed.trim()}` : "";
      const why = cause?.message && !message.includes(cause.message) ? ` (${cause.message})` : "";
      return `${String(message).slice(0, 2000).replace(/\.$/, "")}${why}.${said}`;
    },
    async close(): Promise<void> {
      isOpen = false;
      await transport.close().catch(() => {});
    },
  };
  try {
    await client.connect(transport, { timeout: START_TIMEOUT_MS, signal });
    return connection;
  } catch (cause) {
    await connection.close();
    throw new Error(connection.explain(cause), { cause });
  }
}
