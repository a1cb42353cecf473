// Yantra beside the reference MCP filesystem server, both over stdio.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { heapFlags, median } from "../figures.js";
import { measure } from "./measure.js";
import { connect, servers } from "./servers.js";

const START_ROUNDS = 21;
const READ_ROUNDS = 7;
const READS = 2000;

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  const workspace = join(scratch, "workspace");
  const path = join(workspace, "sample.ts");
  const lines = Array.from(
    { length: 200 },
    (_, n) => `export const value${n} = compute(${n}, "sample");`,
  );
  mkdirSync(workspace);
  writeFileSync(path, `${lines.join("\n")}\n`);

  const both = servers(workspace, scratch);
  const all = [...both, await floorServer(scratch, path)];
  const lastLine = lines.at(-1) ?? "";
  const starts = await sampleEach(all, START_ROUNDS, { path, lastLine, reads: 0 });
  const flags = heapFlags("--heap-growing-percent=20 --semi-space-growth-factor=1");
  const alike = all.map((server, at) =>
    at === 0 ? server : { ...server, args: [...flags, ...server.args] },
  );
  const reads = await sampleEach(alike, READ_ROUNDS, { path, lastLine, reads: READS });
  const rows = /** @type {const} */ ([
    ["Spawn to first tool list (ms)", starts, "startMs"],
    ["A 200-line read (ms)", reads, "readMs"],
    [`Peak memory after ${READS} reads (MB)`, reads, "peakMb"],
  ]);
  const figures = rows.map(([label, samples, field]) => {
    const [ours = 0, peer = 0, floor = 0] = samples.map((list) =>
      median(list.map((sample) => sample[field])),
    );
    return [
      { label, ours, peer },
      { label: "The same for the MCP SDK alone", ours: floor, peer },
    ];
  });
  const [ours = 0, peer = 0] = await Promise.all(both.map(declarationBytes));
  return [...figures.flat(), { label: "The declarations of all tools (bytes)", ours, peer }];
}

/**
 * @param {import("./servers.js").Server} server
 * @returns {Promise<number>} Of its whole answer to `tools/list`.
 */
async function declarationBytes(server) {
  const { tools, close } = await connect(server);
  await close();
  return Buffer.byteLength(JSON.stringify(tools));
}

/**
 * @param {string} scratch
 * @param {string} path
 * @returns {Promise<import("./servers.js").Server>} floor.js, bundled as the command is.
 */
async function floorServer(scratch, path) {
  const file = join(scratch, "floor.mjs");
  const shims = fileURLToPath(new URL("../../apps/cli/src/mcp-shims.ts", import.meta.url));
  await build({
    input: fileURLToPath(new URL("floor.js", import.meta.url)),
    platform: "node",
    resolve: { alias: { "@modelcontextprotocol/server/_shims": shims } },
    output: { file, minify: true, codeSplitting: false },
  });
  return { args: [file, path], env: {}, readTool: "read" };
}

/**
 * @param {import("./servers.js").Server[]} all
 * @param {number} rounds
 * @param {Parameters<typeof measure>[1]} work
 * @returns {Promise<import("./measure.js").Sample[][]>} The samples of each.
 */
async function sampleEach(all, rounds, work) {
  const contenders = all.map((server) => ({
    server,
    samples: /** @type {import("./measure.js").Sample[]} */ ([]),
  }));
  // The first round warms the disk cache and the client. They take turns at going first.
  for (let round = 0; round <= rounds; round++) {
    for (const { server, samples } of round % 2 ? contenders.toReversed() : contenders) {
      const sample = await measure(server, work);
      if (round > 0) samples.push(sample);
    }
  }
  return contenders.map(({ samples }) => samples);
}
