// A sandboxed `ls`, beside a bare spawn of the same shell and beside sandbox-runtime.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { rgPath } from "@vscode/ripgrep";
import { createRuntime } from "@yantra/runtime";
import { race } from "../figures.js";
import { makeTree } from "../files/tree.js";
import { connect, servers } from "../mcp/servers.js";

const PEER = "@anthropic-ai/sandbox-runtime";
const ROUNDS = Array.from({ length: 200 }, (_, at) => at);

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  process.env.XDG_STATE_HOME = scratch;
  const [small, large] = [join(scratch, "small"), join(scratch, "large")];
  makeTree(small, 100);
  makeTree(large, 50_000);
  /** @type {(command: string) => () => Promise<void>} */
  const bare = (command) => async () =>
    assert.match(
      (await promisify(execFile)("bash", ["-c", command], { cwd: small })).stdout,
      /package0/,
    );

  const runtimes = await Promise.all(
    [small, large].map((workspace) =>
      createRuntime({
        workspace,
        config: { profile: "autonomous", journal: { enabled: false } },
      }),
    ),
  );
  const [inSmall, inLarge] = runtimes.map(({ registry }) => async () => {
    const result = await registry.execute("shell_exec", { command: "ls" });
    assert.match(result.ok ? result.output : "", /package0/);
  });
  const [server] = servers(small, scratch);
  assert(inSmall && inLarge && server);
  const mcp = await connect(server);
  const overMcp = async () =>
    assert.match(await mcp.call("shell_exec", { command: "ls" }), /package0/);

  const [first = 0] = await race([0], [inSmall]);
  const [spawn = 0, ours = 0, remote = 0] = await race(ROUNDS, [bare("ls"), inSmall, overMcp]);
  const [wide = 0] = await race(ROUNDS.slice(0, 30), [inLarge]);
  await Promise.all([mcp, ...runtimes].map((it) => it.close()));
  const rows = [
    { label: "A sandboxed ls, beside a bare spawn (ms)", ours, peer: spawn, target: 1.5 },
    { label: "The same in 2,000 folders (ms)", ours: wide, peer: spawn },
    { label: "Over MCP, with the journal on too (ms)", ours: remote, peer: spawn, target: 3 },
    { label: "A session's first command (ms)", ours: first, peer: spawn },
  ];

  const peer = await import(PEER).catch(() =>
    console.error(`Run \`npm test\` once to install ${PEER}.`),
  );
  if (!peer) return rows;
  process.env.PATH += `:${dirname(rgPath)}`;
  process.chdir(small);
  await peer.SandboxManager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [small], denyWrite: [] },
  });
  const [wrapped = 0] = await race(ROUNDS.slice(0, 30), [
    async () =>
      bare(await peer.SandboxManager.wrapWithSandbox("ls"))().finally(
        peer.SandboxManager.cleanupAfterCommand,
      ),
  ]);
  await peer.SandboxManager.reset();
  process.chdir("/");
  return [...rows, { label: "A sandboxed ls, beside sandbox-runtime (ms)", ours, peer: wrapped }];
}
