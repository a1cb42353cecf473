import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const fixture = (name) => `${ROOT}test/released/fixtures/${name}`;
export const read = (path) => fs.readFileSync(path, "utf8");
export const jsonLines = (lines) => lines.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
}

/** Packages are found by their manifests, so that they may move. */
function packagesIn(folder) {
  if (fs.existsSync(`${folder}/package.json`))
    return [[JSON.parse(read(`${folder}/package.json`)).name, folder]];
  const below = fs.readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return below.flatMap(({ name }) => packagesIn(`${folder}/${name}`));
}

/** A user with an empty home folder, a workspace, and the programs with the built packages. */
export function newUser(files = {}, variables = {}) {
  const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "yantra-released-")));
  onTestFinished(() => fs.rmSync(top, { recursive: true, force: true }));
  const [home, ws, app] = ["home", "ws", "app"].map((name) => join(top, name));
  for (const folder of [home, ws]) fs.mkdirSync(folder);
  write(ws, files);
  fs.cpSync(`${ROOT}test/released/programs`, app, { recursive: true });
  const others = ["@types/node", "@vscode/ripgrep"].map((it) => [it, `${ROOT}node_modules/${it}`]);
  const own = ["packages", "apps"].flatMap((it) => packagesIn(ROOT + it));
  for (const [name, folder] of [...own, ...others]) {
    fs.mkdirSync(dirname(`${app}/node_modules/${name}`), { recursive: true });
    fs.symlinkSync(folder, `${app}/node_modules/${name}`);
  }
  const env = { PATH: process.env.PATH, HOME: home, ...variables };
  const hash = createHash("sha256").update(ws).digest("hex").slice(0, 32);

  function node(...args) {
    const child = spawn(process.execPath, args, { cwd: ws, env });
    onTestFinished(() => void child.kill());
    return child;
  }
  async function finish(child, input = "") {
    child.stdin.on("error", () => {}).end(input);
    const all = [text(child.stdout), text(child.stderr), once(child, "close")];
    const [stdout, stderr, [code]] = await Promise.all(all);
    return { code, stdout, stderr };
  }
  async function output(running) {
    const { code, stdout, stderr } = await running;
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }
  const words = (line) => (Array.isArray(line) ? line : line.split(" "));
  const start = (line) => node(`${ROOT}apps/cli/dist/yantra.js`, ...words(line));
  const run = (line, input) => finish(start(line), input);
  const ok = (line, input) => output(run(line, input));
  const json = async (line, input) => JSON.parse(await ok(["--json", ...words(line)], input));
  const code = async (line, input) => (await run(line, input)).code;
  const script = (...args) => output(finish(node(...args)));
  /** A program checks its own results, and prints "done" once it has reached its end. */
  const program = async (name, ...args) =>
    expect(await script(`${app}/${name}.mjs`, ...args)).toBe("done\n");
  const state = `${home}/.local/state/yantra/workspaces/${hash}`;
  return { home, ws, app, env, hash, state, start, finish, run, ok, json, code, script, program };
}

/** Serves Chat Completions on loopback. A reply is a text, or a call as `[name, input]`. */
export async function scriptedModel(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const reply = replies[requests.push(JSON.parse(await text(request))) - 1] ?? "";
    const call = { name: reply[0], arguments: JSON.stringify(reply[1]) };
    const calls = [{ index: 0, id: `call_${requests.length}`, type: "function", function: call }];
    const choice = Array.isArray(reply)
      ? { delta: { tool_calls: calls }, finish_reason: "tool_calls" }
      : { delta: { content: reply }, finish_reason: "stop" };
    response.setHeader("content-type", "text/event-stream");
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const variables = {
    YANTRA__PROVIDERS__LOCAL__TYPE: "openai",
    YANTRA__PROVIDERS__LOCAL__BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
  };
  return { requests, variables };
}
