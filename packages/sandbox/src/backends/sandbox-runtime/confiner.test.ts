// The back end for real: under Seatbelt on macOS, and under the library's bubblewrap on Linux.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { CANARY, makeFolders } from "#support/folders";
import {
  git,
  makeRepository,
  needProgram,
  needSandbox,
  needSandboxRuntime,
} from "#support/sandbox";
import { serve } from "#support/servers";

const isMac = process.platform === "darwin";

async function shellIn(context, workspace, { sandbox, draft, ...config } = {}) {
  needSandboxRuntime(context);
  if (!isMac) {
    await needSandbox(context);
    needProgram(context, "socat");
    vi.stubEnv("PATH", `${process.env.PATH}:${dirname(rgPath)}`);
    onTestFinished(vi.unstubAllEnvs);
  }
  const { registry, close } = await createRuntime({
    workspace,
    draft,
    config: {
      profile: "autonomous",
      sandbox: { backend: "sandbox-runtime", ...sandbox },
      ...config,
    },
  });
  onTestFinished(close);
  return async (command) => {
    const { output, error } = await registry.execute("shell_exec", { command });
    return output ?? error.message;
  };
}

test("a command writes the workspace and git's config, and nothing beside them", async (context) => {
  const { ws: top } = makeFolders({ "README.md": "mine", "app/.env": CANARY });
  // On Linux, the library cannot make a subfolder of a repository writable.
  const repository = isMac ? top : `${top}/app`;
  makeRepository(repository);
  fs.writeFileSync(`${top}/untracked.txt`, CANARY);
  const run = await shellIn(context, `${top}/app`, { policy: { paths: { deny: [".env"] } } });
  expect(await run("touch made && git config user.name Someone")).toMatch(/^exit_code: 0\n/);
  expect(fs.existsSync(`${top}/app/made`)).toBe(true);
  expect(git(repository, "config", "--local", "user.name")).toBe("Someone\n");
  expect(await run("cat .env ../untracked.txt; echo x > ../README.md")).not.toContain(CANARY);
  expect(fs.readFileSync(`${top}/README.md`, "utf8")).toBe("mine");
});

test('with network = "off", a server on localhost is out of reach', async (context) => {
  needProgram(context, "curl");
  const { url, seen } = await serve();
  const run = await shellIn(context, makeFolders().ws, { sandbox: { network: "off" } });
  expect(await run(`curl -s --noproxy '*' ${url}`)).toMatch(/^exit_code: 7\n/);
  expect(seen.connections).toBe(0);
});

test("a command listens on a Unix socket in its temporary folder, and connects to it", async (context) => {
  const script = `const net = require("net"), path = process.env.TMPDIR + "/s";
    net.createServer((it) => it.end("heard")).listen(path, () => net.connect(path).pipe(process.stdout)).unref();`;
  const { ws } = makeFolders({ "talk.cjs": script });
  const run = await shellIn(context, ws, { sandbox: { allow_unix_sockets: !isMac } });
  expect(await run("node talk.cjs")).toContain("stdout:\nheard");
});

test("a draft is a copy, and a command cannot reach the real files from it", async (context) => {
  const { ws } = makeFolders({ "a.txt": "real\n" });
  const run = await shellIn(context, ws, { draft: "one" });
  expect(await run("echo draft >> a.txt; cat a.txt")).toContain("stdout:\nreal\ndraft\n");
  await run(`cp a.txt ${ws}/a.txt`);
  expect(fs.readFileSync(`${ws}/a.txt`, "utf8")).toBe("real\n");
});
