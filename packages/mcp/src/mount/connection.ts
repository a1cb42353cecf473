import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export type McpEndpoint =
  | {
      readonly command: string;
      readonly args?: readonly string[];
      readonly cwd?: string;
      /** Besides HOME, LOGNAME, PATH, SHELL, TERM and USER, which are all that it inherits. */
      readonly env?: Readonly<Record<string, string>>;
    }
  | { readonly url: string; readonly headers?: Readonly<Record<string, string>> };

export interface Connection {
  readonly client: Client;
  isOpen(): boolean;
  /** The fault in words, with the last that the server printed if it has ended. */
  explain(error: unknown): string;
  close(): Promise<void>;
}

const START_TIMEOUT_MS = 60_000;
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

/** Rejects with an explanation, leaving no process behind. */
export async function connect(endpoint: McpEndpoint): Promise<Connection> {
  if ("url" in endpoint) return open(endpoint, "auto");
  // Asking which revisions it knows starts a process twice, so that is the second resort.
  return open(endpoint, "legacy").catch((error: Error) => {
    if (typeof Object(error.cause).code !== "number") throw error;
    return open(endpoint, "auto");
  });
}

async function open(endpoint: McpEndpoint, mode: "auto" | "legacy"): Promise<Connection> {
  const client = new Client({ name: "yantra", version: "1" }, { versionNegotiation: { mode } });
  let [isOpen, printed] = [true, ""];
  client.onclose = () => {
    isOpen = false;
  };
  const transport = transportTo(endpoint, (text) => {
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
      await client.close().catch(() => {});
    },
  };
  try {
    await client.connect(transport, { timeout: START_TIMEOUT_MS });
    return connection;
  } catch (cause) {
    await connection.close();
    throw new Error(connection.explain(cause), { cause });
  }
}

function transportTo(endpoint: McpEndpoint, onPrint: (text: string) => void): Transport {
  if ("url" in endpoint) {
    // A redirect would take the headers, which hold keys, to wherever it led.
    const requestInit: RequestInit = { headers: endpoint.headers, redirect: "error" };
    return new StreamableHTTPClientTransport(new URL(endpoint.url), { requestInit });
  }
  const { command, args = [], cwd, env } = endpoint;
  const transport = new StdioClientTransport({
    command,
    args: [...args],
    cwd,
    env,
    stderr: "pipe",
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  transport.stderr?.on("data", (chunk) => onPrint(String(chunk)));
  return transport;
}
