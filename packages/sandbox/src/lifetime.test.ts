import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT, withCli } from "#support/cli";
import { CANARY, writeFiles } from "#support/folders";
import {
  isRunning,
  needProgram,
  needSandbox,
  needSandboxRuntime,
  uniqueSeconds,
  withSandbox,
} from "#support/sandbox";
import { serve } from "#support/servers";
import { probeSandboxRuntime } from "./backends/sandbox-runtime/probe.js";

const daemon = (seconds) => `(trap '' TERM; setsid env -i sleep ${seconds} >/dev/null 2>&1 &)`;

test("a daemon ends with its command, and so does everything at a timeout", async (context) => {
  const { run, error } = await withSandbox(context);
  const seconds = uniqueSeconds();
  expect(await run(`${daemon(seconds)}; echo up`)).toMatch(/up\n.*were ended/s);
  expect(isRunning(seconds)).toBe(false);
  const command = `${daemon(seconds)}; echo go; sleep ${seconds}`;
  expect(await error("shell_exec", { command, timeout_secs: 1 })).toMatchObject({
    code: "timeout",
    message: expect.stringContaining("go\n"),
  });
  expect(isRunning(seconds)).toBe(false);
});

test("a background command's daemon ends with the session", async (context) => {
  const { registry, run, output } = await withSandbox(context);
  const seconds = uniqueSeconds();
  await run(`${daemon(seconds)}; echo up; sleep 60`, { background: true });
  await output("shell_process", { action: "read", id: "p1", wait_secs: 20 });
  expect(isRunning(seconds)).toBe(true);
  await registry.close();
  expect(isRunning(seconds)).toBe(false);
});

test("nothing outlives a Yantra that is killed", async (context) => {
  await needSandbox(context);
  const { ws, start } = withCli();
  const seconds = uniqueSeconds();
  const calls = ["a", "b"].map((name) => ({
    name: "shell_exec",
    input: { command: `${daemon(seconds)}; touch ${name}; sleep 60`, background: name === "a" },
  }));
  const { child } = start(["--profile", "autonomous", "batch", "-"], {
    stdin: JSON.stringify(calls),
  });
  await vi.waitFor(() => expect(fs.readdirSync(ws)).toEqual(["a", "b"]), { timeout: 20_000 });
  child.kill("SIGKILL");
  await vi.waitFor(() => expect(isRunning(seconds)).toBe(false), { timeout: 10_000 });
});

test.for(["kill -9 $PPID", "kill -STOP $PPID", "kill -9 0"])(
  "after %s, the next command works",
  async (command, context) => {
    const { registry, stdout } = await withSandbox(context);
    await registry.execute("shell_exec", {
      command: `touch /tmp/kept; ${command}`,
      timeout_secs: 2,
    });
    expect(await stdout("ls /tmp/kept")).toBe("/tmp/kept\n");
  },
);

test("with a bubblewrap that fails, auto warns once, and the others refuse to start", async () => {
  const { root, yantra } = withCli();
  writeFiles(root, { "bin/bwrap": "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n" });
  fs.chmodSync(`${root}/bin/bwrap`, 0o755);
  const env = { PATH: `${root}/bin:${process.env.PATH}`, YANTRA__SANDBOX__BACKEND: "bubblewrap" };
  const stdin = JSON.stringify(Array(2).fill({ name: "shell_exec", input: { command: "true" } }));
  const auto = await yantra(["batch", "-"], { env, stdin });
  expect(auto.stdout).toContain("2 ok");
  expect(auto.stderr).toMatch(/^warning: Commands run with no sandbox.*\n$/);
  for (const more of [{ YANTRA__PROFILE: "autonomous" }, { YANTRA__SANDBOX__MODE: "require" }]) {
    expect(await yantra(["tools"], { env: { ...env, ...more } })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("needs a sandbox"),
    });
  }
  expect((await yantra(["doctor"], { env })).stdout).toMatch(/sandbox.*None/);
  expect((await yantra(["init"], { env })).stdout).toContain("strict profile");
});

test("init picks the autonomous profile where the sandbox works", async (context) => {
  await needSandbox(context);
  const { yantra } = withCli({ junk: "" });
  await yantra(["init"]);
  expect((await yantra(["call", "shell_exec", "command=rm junk && ls"])).stdout).toBe(
    "exit_code: 0\nstdout:\nyantra.toml\nstderr:\n",
  );
});

test("the back end for macOS confines files and hosts, as far as Linux can show", async (context) => {
  needSandboxRuntime(context);
  for (const name of ["socat", "curl"]) needProgram(context, name);
  vi.stubEnv("PATH", `${process.env.PATH}:${dirname(rgPath)}`);
  onTestFinished(vi.unstubAllEnvs);
  const [allowed, other] = [await serve(), await serve()];
  const { ws, outside, run, stdout } = await withSandbox(
    context,
    { ".env": CANARY },
    {
      sandbox: { backend: "sandbox-runtime" },
      policy: { paths: { deny: [".env"] }, hosts: { allow_private: [allowed.host] } },
    },
  );
  expect(await stdout("touch made; echo $YANTRA_SANDBOX")).toBe("sandbox-runtime\n");
  expect(await run(`cat .env ${outside}/secret.txt; touch ${outside}/new`)).not.toContain(CANARY);
  expect([fs.existsSync(`${ws}/made`), fs.existsSync(`${outside}/new`)]).toEqual([true, false]);
  expect(await stdout(`curl -s --noproxy '' ${allowed.url}; echo`)).toBe("ok\n");
  expect(await run(`curl -s --noproxy '' ${other.url}`)).toContain("allow_private");
  expect(other.seen.connections).toBe(0);
});

test("sandbox-runtime works where it is installed in the home folder", async (context) => {
  needSandboxRuntime(context);
  needProgram(context, "socat");
  vi.stubEnv("PATH", `${process.env.PATH}:${dirname(rgPath)}`).stubEnv("HOME", CHECKOUT);
  onTestFinished(vi.unstubAllEnvs);
  expect(await probeSandboxRuntime()).toMatchObject({ name: "sandbox-runtime" });
});

test("a program that never closes its registry exits, and its open files stay outside", async (context) => {
  await needSandbox(context);
  const script = `const { createRuntime } = await import("${CHECKOUT}packages/runtime/dist/index.js");
    const { registry } = await createRuntime({ workspace: ".", config: { profile: "autonomous" } });
    console.log((await registry.execute("shell_exec", { command: "cat <&40; echo end" })).output);`;
  const { ws, outside, env } = withCli();
  const stdio = Array.from({ length: 41 }, (_, fd) => (fd === 1 ? "pipe" : "ignore"));
  stdio[40] = fs.openSync(`${outside}/secret.txt`);
  onTestFinished(() => fs.closeSync(stdio[40]));
  const options = { cwd: ws, env, stdio, encoding: "utf8", timeout: 20_000 };
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--input-type=module", "-e", script],
    options,
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("stdout:\nend\n")]);
});

test("a command with Unicode's own line separators does not end the runner", async (context) => {
  const { run } = await withSandbox(context);
  expect(await run("echo 'a\u2028b\u2029c'")).toContain("a\u2028b\u2029c");
});
