import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished } from "vitest";
import { BIN, CHECKOUT } from "#support/cli";
import { makeFolders, writeFiles } from "#support/folders";
import { need } from "#support/processes";
import { needSandbox } from "#support/sandbox";
import { canRun, commandAs, lendFolder, USERS } from "./users.js";

const INSTALLED = process.env.YANTRA_TEST_TOOLCHAINS;
const PATH = [INSTALLED && `${INSTALLED}/programs/bin`, process.env.PATH].filter(Boolean).join(":");
const RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
const COMMAND_SECONDS = 120;

/** What the command's bundle leaves out. */
const ADDONS = [
  "@firecrawl",
  "@img",
  "@koromix",
  "@vscode",
  "better-sqlite3",
  "bindings",
  "detect-libc",
  "file-uri-to-path",
  "koffi",
  "semver",
  "sharp",
];

export function forEachUser(defineTests) {
  for (const user of USERS)
    describe(`as ${user.name}`, { timeout: 2 * COMMAND_SECONDS * 1000 }, () => defineTests(user));
}

/** The path of a folder that `.ci/toolchains` fills. */
export function needInstalled(context, name) {
  const folder = `${INSTALLED}/${name}`;
  need(
    context,
    INSTALLED && existsSync(folder),
    "the folder of .ci/toolchains in YANTRA_TEST_TOOLCHAINS",
  );
  return folder;
}

/** An empty workspace and home. The test is skipped unless `user` can run each of the `probes`. */
export async function withProject(context, user, probes) {
  await needSandbox(context);
  need(context, canRun(user, {}, ["true"]), `${user.prefix.join(" ")} to act as ${user.name}`);
  const { root, ws } = makeFolders();
  const home = `${root}/home`;
  writeFiles(home, { ".profile": "" });
  const env = { PATH, HOME: home, LANG: "C.UTF-8", RUSTUP_HOME };
  await lendFolder(root, user, () => {
    for (const probe of ["node --version", ...probes])
      need(context, canRun(user, env, probe.split(" ")), `\`${probe}\` to work for ${user.name}`);
  });
  const bin = canRun(user, env, ["test", "-r", BIN]) ? BIN : copyCommand(`${root}/yantra`);

  /** Resolves to the stdout of the built command, which must succeed. */
  async function yantra(args, { stdin = "", variables = {} } = {}) {
    const command = commandAs(user, { ...env, ...variables }, ["node", bin, ...args]);
    const { stdout } = await lendFolder(root, user, () => {
      const running = promisify(execFile)(...command, { cwd: ws });
      onTestFinished(() => running.child.kill());
      running.child.stdin.on("error", () => {}).end(stdin);
      return running;
    });
    return stdout;
  }

  /** Runs the commands in one session of the built command, and gives their outputs. Each must exit with 0. */
  async function run(commands, { registry, settings = "", variables = {}, flags = [] } = {}) {
    const hosts = JSON.stringify(registry ? [registry.host] : []);
    writeFiles(home, {
      ".config/yantra/config.toml": `profile = "autonomous"\npolicy.hosts.allow_private = ${hosts}\n${settings}`,
    });
    const calls = commands.map((command) => ({
      name: "shell_exec",
      input: { command, timeout_secs: COMMAND_SECONDS },
    }));
    const stdin = JSON.stringify(calls);
    const stdout = await yantra([...flags, "batch", "-", "--json"], { stdin, variables });
    return JSON.parse(stdout).map(({ output, error }, at) => {
      const text = output ?? error.message;
      expect(text.split("\n")[0], `${commands[at]}\n${text}`).toBe("exit_code: 0");
      return text;
    });
  }

  return { root, ws, home, env, run, yantra, write: (files) => writeFiles(ws, files) };
}

/** For a user who cannot read the checkout. */
function copyCommand(folder) {
  const copy = (from, to) => cpSync(from, join(folder, to), { recursive: true, dereference: true });
  copy(dirname(BIN), "dist");
  copy(`${CHECKOUT}apps/cli/package.json`, "package.json");
  for (const name of ADDONS) copy(`${CHECKOUT}node_modules/${name}`, `node_modules/${name}`);
  return `${folder}/dist/yantra.js`;
}
