// Yantra beside the reference MCP filesystem server, both over stdio.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "../figures.js";
import { measure } from "./measure.js";
import { servers } from "./servers.js";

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
  const lastLine = lines.at(-1) ?? "";
  const starts = await sampleBoth(both, START_ROUNDS, { path, lastLine, reads: 0 });
  const reads = await sampleBoth(both, READ_ROUNDS, { path, lastLine, reads: READS });
  const rows = /** @type {const} */ ([
    ["Spawn to first tool list (ms)", starts, "startMs", 0.5],
    ["A 200-line read (ms)", reads, "readMs", 0.6],
    [`Peak memory after ${READS} reads (MB)`, reads, "peakMb", 1],
  ]);
  return rows.map(([label, samples, field, target]) => {
    const [ours = 0, peer = 0] = samples.map((list) => median(list.map((sample) => sample[field])));
    return { label, ours, peer, target };
  });
}

/**
 * @param {import("./servers.js").Server[]} both
 * @param {number} rounds
 * @param {Parameters<typeof measure>[1]} work
 * @returns {Promise<import("./measure.js").Sample[][]>} Yantra's samples, then the peer's.
 */
async function sampleBoth(both, rounds, work) {
  const contenders = both.map((server) => ({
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
