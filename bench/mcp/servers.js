import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** @typedef {{ args: string[], env: Record<string, string>, readTool: string }} Server */

/**
 * @param {string} workspace
 * @param {string} scratch Stands in for the user's config and state, so that the defaults apply.
 * @returns {Server[]} Yantra, then the peer. Both run on this Node, with no flags.
 */
export function servers(workspace, scratch) {
  const yantra = fileURLToPath(new URL("../../apps/cli/dist/yantra.js", import.meta.url));
  const peer = fileURLToPath(
    import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
  );
  const env = { XDG_CONFIG_HOME: scratch, XDG_STATE_HOME: scratch };
  return [
    { args: [yantra, "mcp", "--workspace", workspace], env, readTool: "read_file" },
    { args: [peer, workspace], env, readTool: "read_text_file" },
  ];
}

/**
 * A client of a fresh process. `call` resolves to the answer's text, and rejects for an error.
 * @typedef {{ pid: number | null, tools: unknown[], call(name: string, input: Record<string, unknown>): Promise<string>, close(): Promise<void> }} Connection
 */

/**
 * Starts a server and lists its tools.
 * @param {Server} server
 * @returns {Promise<Connection>}
 */
export async function connect({ args, env }) {
  const client = new Client({ name: "bench", version: "0" });
  const command = process.execPath;
  const transport = new StdioClientTransport({ command, args, env, stderr: "ignore" });
  await client.connect(transport);
  const { tools } = await client.listTools();
  return {
    tools,
    pid: transport.pid,
    close: () => client.close(),
    async call(name, input) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      if (!isError && content[0]?.type === "text") return content[0].text;
      throw new Error(`${name} failed: ${JSON.stringify(content)}`);
    },
  };
}
