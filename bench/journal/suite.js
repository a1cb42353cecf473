// What the journal adds, as the difference between two servers of which one has it switched off.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { race, seededRandom } from "../figures.js";
import { codeLines, makeTree } from "../files/tree.js";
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
 * @returns {Promise<{ added: number, status: number, firstMs: number, storedMb: number, treeMb: number }>}
 */
async function measureCommand(scratch, files) {
  const [workspace, state] = [join(scratch, `tree${files}`), join(scratch, `state${files}`)];
  makeTree(workspace, files);
  rmSync(join(workspace, ".git"), { recursive: true });
  const treeMb = megabytesIn(workspace);
  const git = (/** @type {string[]} */ ...args) =>
    execFileSync("git", args, { cwd: workspace, stdio: "pipe" });
  git("init");
  git("add", "--all");
  git(
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "--quiet",
    "--message=all",
  );

  const both = await connectBoth(workspace, state);
  const commands = both.map((server) => () => server.call("shell_exec", { command: "ls" }));
  // A copy that runs out of time goes on with the next command.
  const started = performance.now();
  for (const _ of rounds(5)) await commands[0]?.();
  const settled = performance.now() - started;
  const [on = 0, off = 0, status = 0] = await race(rounds(21), [
    ...commands,
    () => git("status", "--porcelain"),
  ]);
  await both[0]?.call("shell_exec", { command: "touch proof" });
  await Promise.all(both.map((server) => server.close()));
  const log = readdirSync(state, { recursive: true }).find((name) =>
    String(name).endsWith(".jsonl"),
  );
  assert.match(
    execFileSync("tail", ["-n1", join(state, String(log))], { encoding: "utf8" }),
    /"path":"proof"/,
  );
  return {
    added: on - off,
    status,
    firstMs: settled - 4 * on,
    storedMb: megabytesIn(state),
    treeMb,
  };
}

/**
 * @param {string} folder
 * @returns {number}
 */
function megabytesIn(folder) {
  const stats = readdirSync(folder, { recursive: true }).map((name) =>
    statSync(join(folder, String(name))),
  );
  return stats.reduce((sum, it) => sum + (it.isFile() ? it.size : 0), 0) / 2 ** 20;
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

  const [small, large] = [
    await measureCommand(scratch, 10_000),
    await measureCommand(scratch, 100_000),
  ];
  return [
    { label: "A read over MCP, beside one with no journal (ms)", ours: on, peer: off, target: 1.1 },
    {
      label: "Added to a command in 10,000 files, beside git status (ms)",
      ours: small.added,
      peer: small.status,
      target: 3,
    },
    { label: "The same in 100,000 files (ms)", ours: large.added, peer: large.status },
    {
      label: "That, beside ours in 10,000 files (ms)",
      ours: large.added,
      peer: small.added,
      target: 10,
    },
    {
      label: "The first snapshot of 100,000 files, beside 10,000 (ms)",
      ours: large.firstMs,
      peer: small.firstMs,
    },
    {
      label: "Its size at 10,000 files, beside the tree's (MB)",
      ours: small.storedMb,
      peer: small.treeMb,
    },
  ];
}
