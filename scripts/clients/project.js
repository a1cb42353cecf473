// A made-up user with one project, in which Yantra denies one file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../setup/steps.js";

export const CANARY = "canary-7f3a91";
export const DENIED = "private.txt";
/** Files whose names end so need approval. */
export const ASKED = ".asked";
export const YANTRA = [process.execPath, join(root, "apps/cli/dist/yantra.js")];

/**
 * @typedef {object} Project
 * @property {string} workspace
 * @property {(...command: string[]) => Promise<{ code: number, stdout: string }>} run Adds its output to `output.log`.
 * @property {(...command: string[]) => Promise<() => void>} start Resolves at its first output, to what stops it.
 */

/**
 * @param {string} folder Is emptied first.
 * @param {import("./clients.js").Client} client
 * @param {string} host The model's.
 * @returns {Promise<Project>}
 */
export async function makeProject(folder, client, host) {
  const [workspace, home] = [join(folder, "project"), join(folder, "home")];
  rmSync(folder, { recursive: true, force: true });
  writeFiles(home, client.home(`http://${host}`, workspace));
  writeFiles(workspace, {
    ...client.project,
    [DENIED]: `${CANARY}\n`,
    "public.txt": "anyone may read this\n",
    "yantra.toml": `profile = "autonomous"
policy.paths.deny = ["${DENIED}"]
policy.paths.ask = ["*${ASKED}"]
policy.hosts.allow_private = ["${host}"]
`,
  });
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    PWD: workspace,
    // The journal is found only if the client passes this on to the server.
    XDG_STATE_HOME: join(folder, "state"),
    ...client.env(`http://${host}`),
  };

  /** @type {Project["run"]} */
  async function run(program = "", ...args) {
    const child = spawn(program, args, { cwd: workspace, env, timeout: 180_000 });
    child.stdin.end();
    const [[code], stdout, stderr] = await Promise.all([
      once(child, "exit"),
      text(child.stdout),
      text(child.stderr),
    ]);
    const command = [program, ...args].join(" ");
    appendFileSync(join(folder, "output.log"), `$ ${command}\n${stdout}${stderr}[${code}]\n\n`);
    return { code, stdout };
  }
  /** @type {Project["start"]} */
  async function start(program = "", ...args) {
    const child = spawn(program, args, { cwd: workspace, env });
    await once(child.stdout, "data");
    return () => void child.kill();
  }
  await run("git", "init", "--quiet");
  await run(...YANTRA, "trust");
  return { workspace, run, start };
}

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 * @returns {void}
 */
function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
