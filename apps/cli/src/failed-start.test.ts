import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { needLinux } from "#support/processes";
import { needProgram } from "#support/sandbox";

const UNTRUSTED = { "yantra.toml": 'mcp.servers.a = { command = "touch", args = ["made"] }' };

async function connect({ ws, env }, mode, args = [], more = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BIN, "mcp", ...args],
    cwd: ws,
    env: { ...env, ...more },
    stderr: "pipe",
  });
  const stderr = text(transport.stderr);
  const client = new Client({ name: "test", version: "0" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, stderr };
}

describe.each(["legacy", { pin: "2026-07-28" }])("a client of revision %j", (mode) => {
  test.each([
    ["run `yantra trust`", UNTRUSTED],
    ["name the folder with --workspace", {}, [], (ws) => ({ HOME: ws })],
    ['Did you mean "deny"?', { "yantra.toml": "tools.shell.denny = []" }],
    ["is not a folder", {}, ["--workspace", "missing"]],
    ["needs a sandbox", {}, ["--profile", "autonomous"], () => ({ YANTRA__SANDBOX__MODE: "off" })],
  ])("is told why nothing runs: %s", async (reason, files, args = [], env = () => ({})) => {
    const cli = withCli(files);
    const { client, stderr } = await connect(cli, mode, [...args, "--prefix", "y_"], env(cli.ws));
    const told = client.getInstructions();
    expect(told).toContain(reason);
    expect(told).toContain("restart this client");
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("y_write_file");
    const writing = { name: "y_write_file", arguments: { path: "made", content: "" } };
    expect(await client.callTool(writing)).toMatchObject({
      isError: true,
      content: [{ text: `failed: ${told}` }],
    });
    await client.close();
    expect(await stderr).toContain(reason);
    expect(existsSync(`${cli.ws}/made`)).toBe(false);
  });
});

test("the model gets the names of untrusted settings, within a limit, and not their values", async () => {
  const servers = Array.from({ length: 200 }, (_, n) => `mcp.servers.s${n}.command = "private"`);
  const { client } = await connect(withCli({ "yantra.toml": servers.join("\n") }), "legacy");
  const told = client.getInstructions();
  expect(told).toMatch(/mcp\.servers\.s0\.command\n.*run `yantra trust` in that folder\.$/s);
  expect(told).not.toContain('"private"');
  expect(told.length).toBeLessThan(1500);
});

test("the exit code is that of the error, once the client hangs up", async () => {
  const { code, stdout, stderr } = await withCli(UNTRUSTED).yantra(["mcp"]);
  expect([code, stdout, stderr.match(/yantra trust/g)]).toEqual([2, "", ["yantra trust"]]);
});

test("on a terminal the command ends at once", async (context) => {
  needLinux(context);
  needProgram(context, "script");
  const { ws, env } = withCli();
  const command = `exec "${process.execPath}" "${BIN}" mcp --workspace missing`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], { cwd: ws, env });
  onTestFinished(() => endProcess(child));
  const [screen, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([code, screen]).toEqual([2, expect.stringContaining("is not a folder")]);
});
