// `npm run bench`: Yantra beside the reference MCP filesystem server, both over stdio, in one run.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { measure, median } from "./measure.js";
import { servers } from "./servers.js";

const START_ROUNDS = 21;
const READ_ROUNDS = 7;
const READS = 2000;

const scratch = mkdtempSync(join(tmpdir(), "yantra-bench-"));
const workspace = join(scratch, "workspace");
const file = join(workspace, "sample.ts");
const lines = Array.from(
  { length: 200 },
  (_, n) => `export const value${n} = compute(${n}, "sample");`,
);
mkdirSync(workspace);
writeFileSync(file, `${lines.join("\n")}\n`);

/**
 * @param {number} rounds
 * @param {number} reads
 * @returns {Promise<import("./measure.js").Sample[][]>} Yantra's samples, then the peer's.
 */
async function sampleBoth(rounds, reads) {
  const contenders = servers(workspace, scratch).map((server) => ({
    server,
    samples: /** @type {import("./measure.js").Sample[]} */ ([]),
  }));
  // The first round warms the disk cache and the client. They take turns at going first.
  for (let round = 0; round <= rounds; round++) {
    for (const { server, samples } of round % 2 ? contenders.toReversed() : contenders) {
      const sample = await measure(server, { path: file, lastLine: lines.at(-1) ?? "", reads });
      if (round > 0) samples.push(sample);
    }
  }
  return contenders.map(({ samples }) => samples);
}

try {
  const starts = await sampleBoth(START_ROUNDS, 0);
  const reads = await sampleBoth(READ_ROUNDS, READS);
  const rows = /** @type {const} */ ([
    ["Spawn to first tool list (ms)", starts, "startMs", 0.5],
    ["A 200-line read (ms)", reads, "readMs", 0.6],
    [`Peak memory after ${READS} reads (MB)`, reads, "peakMb", 1],
  ]);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log("| | Yantra | Peer | Ratio | Target |\n|---|---|---|---|---|");
  for (const [label, samples, field, target] of rows) {
    const [ours = 0, peer = 0] = samples.map((list) => median(list.map((sample) => sample[field])));
    const verdict = `${target}${ours / peer > target ? ", missed" : ""}`;
    const figures = [ours.toPrecision(3), peer.toPrecision(3), (ours / peer).toFixed(2)];
    console.log(`| ${[label, ...figures, verdict].join(" | ")} |`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
