// A command that changes one file of a large project, over MCP at default settings, beside a bare spawn.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { rgPath } from "@vscode/ripgrep";
import { peakMegabytes, race } from "../figures.js";
import { makeProject, megabytesIn } from "../files/tree.js";
import { connect, servers } from "../mcp/servers.js";

import { measureTerminal } from "./terminal.js";

const PEER = "@anthropic-ai/sandbox-runtime";
const ROUNDS = Array.from({ length: 200 }, (_, at) => at);
const exec = promisify(execFile);

/** @type {(round: number) => string} Each round gives one file a new content. */
const commandFor = (round) =>
  `cp package1/part${round % 40}/file${1000 + (round % 40) * 25 + 1}.ts package0/part0/changed.ts`;

/**
 * @param {string} scratch
 * @param {number} files
 * @returns {Promise<import("../figures.js").Row[]>}
 */
async function measure(scratch, files) {
  const [workspace, state] = [join(scratch, `project${files}`), join(scratch, `state${files}`)];
  makeProject(workspace, files);
  const [server] = servers(workspace, state);
  assert(server);
  const yantra = (/** @type {string[]} */ ...args) =>
    exec(process.execPath, [server.args[0] ?? "", ...args, "--workspace", workspace], {
      env: { ...server.env, PATH: process.env.PATH },
    });
  const bare = (/** @type {number} */ round) =>
    exec("bash", ["-c", commandFor(round).replace("changed", "bare")], { cwd: workspace });

  let mcp = await connect(server);
  const ours = async (/** @type {number} */ round) =>
    assert.match(await mcp.call("shell_exec", { command: commandFor(round) }), /^exit_code: 0/);
  assert.match(
    await mcp.call("shell_exec", { command: "env" }),
    /YANTRA_SANDBOX=/,
    "This needs the sandbox.",
  );
  // The journal's first copy of a large project is spread over a few commands.
  for (const round of [1, 2, 3]) await ours(round);
  const [command = 0, spawn = 0] = await race(ROUNDS, [ours, bare]);
  const peak = peakMegabytes(mcp.pid);
  await mcp.close();
  const { stdout } = await yantra("log", "--json");
  assert(
    stdout.split('"package0/part0/changed.ts"').length > ROUNDS.length,
    "The journal missed changes.",
  );

  mcp = await connect(server);
  const [first = 0] = await race([0], [ours]);
  await mcp.close();
  mcp = await connect({
    ...server,
    env: { ...server.env, YANTRA__TOOLS__SHELL__KEEP_STATE: "true" },
  });
  await ours(1);
  const [keeping = 0, spawnAgain = 0] = await race(ROUNDS, [ours, bare]);
  await mcp.close();
  const size = files.toLocaleString("en");
  return [
    {
      label: `A command that changes one file of ${size}, beside a bare spawn (ms)`,
      ours: command,
      peer: spawn,
    },
    { label: "The same with keep_state (ms)", ours: keeping, peer: spawnAgain },
    { label: "The first command of a later process there (ms)", ours: first, peer: spawn },
    {
      label: "Peak memory there, beside the size of the files (MB)",
      ours: peak,
      peer: megabytesIn(workspace),
    },
    ...(files === 10_000 ? await besideSandboxRuntime(workspace, command) : []),
  ];
}

/**
 * @param {string} workspace
 * @param {number} ours
 * @returns {Promise<import("../figures.js").Row[]>}
 */
async function besideSandboxRuntime(workspace, ours) {
  const peer = await import(PEER).catch(() =>
    console.error(`Run \`npm test\` once to install ${PEER}.`),
  );
  if (!peer) return [];
  const { SandboxManager: manager } = peer;
  process.env.PATH += `:${dirname(rgPath)}`;
  process.chdir(workspace);
  await manager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [workspace], denyWrite: [] },
  });
  const [wrapped = 0] = await race(ROUNDS.slice(0, 30), [
    async (round) =>
      exec("bash", ["-c", await manager.wrapWithSandbox(commandFor(round))]).finally(
        manager.cleanupAfterCommand,
      ),
  ]);
  await manager.reset();
  process.chdir("/");
  return [
    {
      label: "That command, beside sandbox-runtime, which keeps no journal (ms)",
      ours,
      peer: wrapped,
    },
  ];
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  return [
    await measureTerminal(scratch),
    ...(await measure(scratch, 10_000)),
    ...(await measure(scratch, 100_000)),
  ];
}
