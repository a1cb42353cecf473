// grep beside bare ripgrep; glob and edit_file beside the reference MCP filesystem server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { rgPath } from "@vscode/ripgrep";
import { race, rounds, seededRandom } from "../figures.js";
import { connect, servers } from "../mcp/servers.js";
import { codeLines, makeTree } from "./tree.js";

const FILES = 50_000;
const LINES_PER_MB = 21_500;

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  const workspace = join(scratch, "workspace");
  const [large, small] = [join(workspace, "large"), join(workspace, "small")];
  makeTree(large, FILES);
  makeTree(small, FILES / 10);
  const [ours, peer] = await Promise.all(servers(workspace, scratch).map(connect));
  assert(ours && peer);

  /** @type {(text: string, count: number) => void} */
  const expectLines = (text, count) => assert.equal(text.trim().split("\n").length, count);
  /** @type {(path: string, count: number) => () => Promise<void>} */
  const grep = (path, count) => async () =>
    expectLines(await ours.call("grep", { pattern: "NEEDLE", path }), count);
  /** @type {(path: string, count: number) => () => Promise<void>} */
  const glob = (path, count) => async () =>
    expectLines(await ours.call("glob", { pattern: "**/*.spec.ts", path }), count);
  const bareGrep = async () =>
    expectLines((await promisify(execFile)(rgPath, ["-n", "NEEDLE", large])).stdout, 100);
  const peerGlob = async () =>
    expectLines(await peer.call("search_files", { pattern: "**/*.spec.ts", path: large }), 100);

  /** @type {(server: import("../mcp/servers.js").Connection, name: string, megabytes: number) => (round: number) => Promise<void>} */
  const edit = (server, name, megabytes) => {
    const path = join(workspace, name);
    const half = codeLines(seededRandom(2), (megabytes * LINES_PER_MB) / 2);
    writeFileSync(path, `${half}// version 0.\n${half}`);
    return async (round) => {
      const [from, to] = [`version ${round}.`, `version ${round + 1}.`];
      const change =
        server === ours ? { old_text: from, new_text: to } : { oldText: from, newText: to };
      assert((await server.call("edit_file", { path, edits: [change] })).includes(`+// ${to}`));
    };
  };

  try {
    const greps = await race(rounds(21), [grep(large, 100), bareGrep, grep(small, 10)]);
    const globs = await race(rounds(5), [glob(large, 100), peerGlob, glob(small, 10)]);
    const edits = await race(rounds(15), [
      edit(ours, "a", 10),
      edit(peer, "b", 10),
      edit(ours, "c", 1),
    ]);
    const rows = /** @type {const} */ ([
      ["grep in 50,000 files, beside bare rg (ms)", greps, 1],
      ["glob in 50,000 files, beside search_files (ms)", globs, 1],
      ["An edit of a 10 MB file, beside edit_file (ms)", edits, 1],
      ["That grep, beside ours in 5,000 files (ms)", greps, 2],
      ["That glob, beside ours in 5,000 files (ms)", globs, 2],
      ["That edit, beside ours of 1 MB (ms)", edits, 2],
    ]);
    return rows.map(([label, times, other]) => ({
      label,
      ours: times[0] ?? 0,
      peer: times[other] ?? 0,
    }));
  } finally {
    await Promise.all([ours.close(), peer.close()]);
  }
}
