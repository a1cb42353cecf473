import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, peakMegabytes } from "../figures.js";

/** @typedef {{ startMs: number, readMs: number, peakMb: number }} Sample */

/**
 * Starts a server, lists its tools, reads one file many times in turn, and ends it.
 * @param {import("./servers.js").Server} server
 * @param {{ path: string, lastLine: string, reads: number }} work
 * @returns {Promise<Sample>}
 */
export async function measure({ args, env, readTool }, { path, lastLine, reads }) {
  const client = new Client({ name: "bench", version: "0" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env,
    stderr: "ignore",
  });
  try {
    const spawned = performance.now();
    await client.connect(transport);
    await client.listTools();
    const startMs = performance.now() - spawned;

    const times = [];
    while (times.length < reads) {
      const sent = performance.now();
      const { content } = await client.callTool({ name: readTool, arguments: { path } });
      times.push(performance.now() - sent);
      if (content[0]?.type !== "text" || !content[0].text.includes(lastLine)) {
        throw new Error(`${readTool} did not return the file: ${JSON.stringify(content)}`);
      }
    }
    return { startMs, readMs: median(times), peakMb: peakMegabytes(transport.pid) };
  } finally {
    await client.close();
  }
}
