// What the journal costs: on each read, and once for each workspace.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import {
  appendFileSync,
  createReadStream,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { median, race, rounds, seededRandom } from "../figures.js";
import { codeLines, makeTree, megabytesIn } from "../files/tree.js";
import { connect, servers } from "../mcp/servers.js";

const APPEND = `node -e "fs.appendFileSync('app.log', 'a line')"`;

/**
 * @param {string} workspace
 * @param {string} state
 * @returns {Promise<import("../mcp/servers.js").Connection[]>} With the journal, then without.
 */
function connectBoth(workspace, state) {
  const [server] = servers(workspace, state);
  assert(server);
  const env = (/** @type {boolean} */ isOn) => ({
    ...server.env,
    YANTRA__JOURNAL__ENABLED: String(isOn),
  });
  return Promise.all([true, false].map((isOn) => connect({ ...server, env: env(isOn) })));
}

/** @type {(folder: string) => number} In blocks of the disk. */
const megabytesOnDisk = (folder) =>
  Number.parseInt(execFileSync("du", ["-sk", folder], { encoding: "utf8" }), 10) / 1024;

/**
 * A command that is sent as soon as the server answers, with nothing stored yet, beside tar.
 * @param {string} scratch
 * @param {number} files
 * @returns {Promise<import("../figures.js").Row[]>}
 */
async function measureFirstCommand(scratch, files) {
  const [workspace, state, archive] = [
    join(scratch, `tree${files}`),
    join(scratch, `state${files}`),
    join(scratch, "all.tar"),
  ];
  makeTree(workspace, files);
  rmSync(join(workspace, ".git"), { recursive: true });
  const [server] = servers(workspace, state);
  assert(server);
  /** @type {[number[], number[]]} */
  const [ours, peers] = [[], []];
  for (const round of rounds(5)) {
    for (const path of [state, archive]) rmSync(path, { recursive: true, force: true });
    execFileSync("sync");
    peers.push(
      ...(await race([0], [() => execFileSync("tar", ["-cf", archive, "-C", workspace, "."])])),
    );
    const mcp = await connect(server);
    ours.push(
      ...(await race(
        [0],
        [() => mcp.call("shell_exec", { command: `touch proof${round}` })],
      ).finally(mcp.close)),
    );
    const log = readdirSync(state, { recursive: true }).find((name) =>
      /log\/.*\.jsonl$/.test(String(name)),
    );
    assert.match(
      readFileSync(join(state, String(log)), "utf8"),
      new RegExp(`"path":"proof${round}"`),
    );
  }
  return [
    {
      label: `The first command on ${files.toLocaleString("en")} files, beside tar (ms)`,
      ours: median(ours),
      peer: median(peers),
    },
    {
      label: "The store's blocks, beside the files' bytes (MB)",
      ours: megabytesOnDisk(state),
      peer: megabytesIn(workspace),
    },
  ];
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
async function measureLargeFile(scratch) {
  const [workspace, state] = [join(scratch, "large"), join(scratch, "large-state")];
  const file = join(workspace, "app.log");
  mkdirSync(workspace);
  for (const _ of rounds(500)) appendFileSync(file, randomBytes(1024 * 1024));
  const [server] = servers(workspace, state);
  assert(server);
  const mcp = await connect(server);
  await mcp.call("shell_exec", { command: "true" });
  const before = megabytesOnDisk(state);
  const [ours = 0, peer = 0] = await race(rounds(5), [
    () => mcp.call("shell_exec", { command: APPEND }),
    () => pipeline(createReadStream(file, { highWaterMark: 2 ** 20 }), createHash("sha256")),
  ]).finally(mcp.close);
  return [
    { label: "Appending a line to a file of 500 MB, beside hashing that (ms)", ours, peer },
    {
      label: "What each append stores, beside the file (MB)",
      ours: (megabytesOnDisk(state) - before) / 5,
      peer: 500,
    },
  ];
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  const workspace = join(scratch, "reads");
  mkdirSync(workspace);
  writeFileSync(join(workspace, "a.ts"), codeLines(seededRandom(1), 200));
  const both = await connectBoth(workspace, scratch);
  const [on = 0, off = 0] = await race(
    rounds(6000),
    both.map((server) => () => server.call("read_file", { path: "a.ts" })),
  );
  await Promise.all(both.map((server) => server.close()));

  return [
    { label: "A read over MCP, beside one with no journal (ms)", ours: on, peer: off },
    ...(await measureFirstCommand(scratch, 10_000)),
    ...(await measureFirstCommand(scratch, 100_000)),
    ...(await measureLargeFile(scratch)),
  ];
}
