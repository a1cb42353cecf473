// `yantra serve`, with its journal and its log on, beside a bare route. All of it is on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import autocannon from "autocannon";
import { heapFlags, median, peakMegabytes } from "../figures.js";

const BIN = fileURLToPath(new URL("../../apps/cli/dist/yantra.js", import.meta.url));
const BARE = fileURLToPath(new URL("bare.js", import.meta.url));
const TOKEN = "a-token-for-the-benchmark";
const CLIENTS = 50;

/** @typedef {{ url: string, pid: number, stop(): Promise<unknown> }} Running */

/**
 * @param {string} scratch
 * @param {string[]} args
 * @returns {Promise<Running>}
 */
async function start(scratch, ...args) {
  const child = spawn(process.execPath, args, {
    cwd: join(scratch, "ws"),
    env: { PATH: process.env.PATH, HOME: scratch, YANTRA_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", openSync(join(scratch, "log"), "a")],
  });
  assert(child.stdout && child.pid);
  const url = String(/http:\S+/.exec((await once(child.stdout, "data"))[0]));
  return { url, pid: child.pid, stop: async () => child.kill() && once(child, "exit") };
}

/**
 * @param {Running} server
 * @param {number} amount
 * @returns {Promise<number>} Microseconds for each read, with every answer checked.
 */
async function read({ url }, amount) {
  const started = performance.now();
  const { errors, non2xx, mismatches } = await autocannon({
    url: `${url}/v1/tools/read_file`,
    method: "POST",
    headers: { authorization: `Bearer ${TOKEN}` },
    body: '{"path":"a.txt"}',
    connections: CLIENTS,
    amount,
    sampleInt: 10,
    verifyBody: (body) => String(body).includes("line 199 "),
  });
  assert.equal(errors + non2xx + mismatches, 0);
  return ((performance.now() - started) * 1000) / amount;
}

/**
 * @param {Running} server
 * @param {string} file
 * @returns {Promise<number[]>} How many lines were sent, and how many of them the file has.
 */
async function appendAtOnce({ url }, file) {
  const clients = Array.from({ length: CLIENTS }, async (_, client) => {
    const headers = { authorization: `Bearer ${TOKEN}`, "yantra-session": `client-${client}` };
    for (let line = 0; line < 20; line++) {
      const body = JSON.stringify({ path: file, content: `${client} ${line}\n`, append: true });
      await (await fetch(`${url}/v1/tools/write_file`, { method: "POST", headers, body })).text();
    }
  });
  await Promise.all(clients);
  return [CLIENTS * 20, new Set(readFileSync(file, "utf8").match(/^\d+ \d+$/gm)).size];
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  mkdirSync(join(scratch, "ws"));
  const lines = Array.from(
    { length: 200 },
    (_, at) => `line ${at} of a file, of about the usual length\n`,
  );
  writeFileSync(join(scratch, "ws/a.txt"), lines.join(""));
  const [ours, bare] = await Promise.all([
    start(scratch, BIN, "serve", "--listen", "127.0.0.1:0"),
    start(scratch, ...heapFlags("--heap-growing-percent=20"), BARE),
  ]);
  try {
    /** @type {{ ours: number, bare: number, peak: number }[]} */
    const rounds = [];
    for (let round = 0; round < 10; round++)
      rounds.push({
        ours: await read(ours, 10_000),
        bare: await read(bare, 10_000),
        peak: peakMegabytes(ours.pid),
      });
    const [early = 0, late = 0] = [rounds[1]?.peak, rounds.at(-1)?.peak];
    const [sent = 0, kept = 0] = await appendAtOnce(ours, join(scratch, "ws/appended.txt"));
    return [
      {
        label: "A read over REST with 50 connections, beside a bare route (µs)",
        ours: median(rounds.map((it) => it.ours)),
        peer: median(rounds.map((it) => it.bare)),
      },
      {
        label: "Peak memory after 100,000 calls, beside the bare route (MB)",
        ours: late,
        peer: peakMegabytes(bare.pid),
      },
      { label: "That, beside ours after 20,000 (MB)", ours: late, peer: early },
      {
        label: "Lines that 50 clients appended, beside those kept",
        ours: sent,
        peer: kept,
      },
    ];
  } finally {
    await Promise.all([ours.stop(), bare.stop()]);
  }
}
