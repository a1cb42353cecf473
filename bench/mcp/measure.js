import { median, peakMegabytes } from "../figures.js";
import { connect } from "./servers.js";

/** @typedef {{ startMs: number, readMs: number, peakMb: number }} Sample */

/**
 * Starts a server, lists its tools, reads one file many times in turn, and ends it.
 * @param {import("./servers.js").Server} server
 * @param {{ path: string, lastLine: string, reads: number }} work
 * @returns {Promise<Sample>}
 */
export async function measure(server, { path, lastLine, reads }) {
  const spawned = performance.now();
  const { call, close, pid } = await connect(server);
  const startMs = performance.now() - spawned;
  try {
    const times = [];
    while (times.length < reads) {
      const sent = performance.now();
      const text = await call(server.readTool, { path });
      times.push(performance.now() - sent);
      if (!text.includes(lastLine)) throw new Error(`This is not the file: ${text}`);
    }
    return { startMs, readMs: median(times), peakMb: peakMegabytes(pid) };
  } finally {
    await close();
  }
}
