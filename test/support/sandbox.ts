import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createHost } from "@yantra/host";
import { expect } from "vitest";
import { need } from "./processes.js";
import { withTools } from "./tools.js";

export const NO_SANDBOX = { sandbox: { mode: "off" } };

const works = createHost({ sandbox: { backend: "bubblewrap" } })
  .findSandbox("/")
  .then(Boolean, () => false);

export const needSandbox = async (context) => need(context, await works, "a working bubblewrap");

export const needProgram = (context, name) =>
  need(context, spawnSync("sh", ["-c", `command -v ${name}`]).status === 0, name);

export function needSandboxRuntime(context) {
  const peer = "@anthropic-ai/sandbox-runtime";
  const isInstalled = createRequire(import.meta.url)
    .resolve.paths(peer)
    .some((it) => existsSync(`${it}/${peer}`));
  need(context, isInstalled, `${peer}, which \`npm test\` installs`);
}

/** The tools under the autonomous profile. `run` gives a command's whole output. */
export async function withSandbox(context, files = {}, config = {}, options = {}) {
  await needSandbox(context);
  const tools = await withTools(files, { profile: "autonomous", ...config }, options);
  const run = (command, more = {}) => tools.output("shell_exec", { command, ...more });
  async function stdout(command) {
    const output = await run(command);
    expect(output).toMatch(/^exit_code: 0\n/);
    return /stdout:\n(.*)stderr:\n/s.exec(output)[1];
  }
  return { ...tools, run, stdout };
}

/** Runs git outside any sandbox, as a user with no settings would. */
export function git(cwd, ...args) {
  const who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...who, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" });
}

export function makeRepository(folder) {
  git(folder, "init", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--allow-empty", "--message=first");
}

/** Whether any process on the machine has this in its command line. */
export function isRunning(mark) {
  return readdirSync("/proc").some((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(mark);
    } catch {
      return false;
    }
  });
}

/** A number of seconds for `sleep` that no other process has. */
export const uniqueSeconds = () => `60.${process.pid}${Math.floor(performance.now() * 1000)}`;
