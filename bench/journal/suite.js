// What the journal costs: on each read, and once for each workspace.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { race, seededRandom } from "../figures.js";
import { codeLines, makeTree, megabytesIn } from "../files/tree.js";
import { connect, servers } from "../mcp/servers.js";

/** @type {(count: number) => number[]} */
const rounds = (count) => Array.from({ length: count }, (_, at) => at);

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

/**
 * @param {string} scratch
 * @param {number} files
 * @returns {Promise<import("../figures.js").Row[]>}
 */
async function measureFirstCopy(scratch, files) {
  const [workspace, state] = [join(scratch, `tree${files}`), join(scratch, `state${files}`)];
  makeTree(workspace, files);
  rmSync(join(workspace, ".git"), { recursive: true });
  const [server] = servers(workspace, state);
  assert(server);
  const mcp = await connect(server);
  async function copy() {
    // A copy that runs out of time goes on with the next command.
    for (const round of rounds(5)) await mcp.call("shell_exec", { command: `touch proof${round}` });
  }
  const git = (/** @type {string[]} */ ...args) =>
    execFileSync("git", args, { cwd: workspace, stdio: "pipe" });
  const [ours = 0] = await race([0], [copy]).finally(mcp.close);
  git("init");
  const [peer = 0] = await race([0], [() => git("add", "--all")]);
  const log = readdirSync(state, { recursive: true }).find((name) =>
    /log\/.*\.jsonl$/.test(String(name)),
  );
  assert.match(readFileSync(join(state, String(log)), "utf8"), /"path":"proof4"/);
  return [
    {
      label: `The first copy of ${files.toLocaleString("en")} files, beside git add (ms)`,
      ours,
      peer,
    },
    {
      label: "Its size, beside the files' (MB)",
      ours: megabytesIn(state),
      peer: megabytesIn(workspace),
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
    ...(await measureFirstCopy(scratch, 10_000)),
    ...(await measureFirstCopy(scratch, 100_000)),
  ];
}
