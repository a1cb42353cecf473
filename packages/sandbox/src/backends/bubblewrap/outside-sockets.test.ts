import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { withSandbox } from "#support/sandbox";

const FILES = {
  "ask.cjs": 'require("net").connect(process.argv[2].replace("@", "\\0")).pipe(process.stdout)',
  "serve.cjs":
    'require("fs").rmSync(process.argv[2], { force: true }); require("net").createServer((it) => it.end("own\\n")).listen(process.argv[2], () => console.log("up"))',
};

/** A listener outside the sandbox, which counts its connections. */
async function canary(path) {
  const seen = { connections: 0 };
  const server = createServer((socket) => socket.end(`reached ${++seen.connections}`));
  await once(server.listen(path), "listening");
  onTestFinished(() => void server.close());
  return seen;
}

test.for(["/tmp/own.sock", "own.sock", "$PWD/own.sock"])(
  "a command's own socket at %s answers later commands, and can be made again",
  async (path, context) => {
    const { run, stdout, output } = await withSandbox(context, FILES);
    for (const id of ["p1", "p2"]) {
      await run(`node serve.cjs ${path}`, { background: true });
      await output("shell_process", { action: "read", id, until_text: "up" });
      expect(await stdout(`sleep 0.2; node ask.cjs ${path}`)).toBe("own\n");
      expect(await output("shell_process", { action: "stop", id })).not.toContain("note:");
    }
  },
);

test("and stays its own under a new name", async (context) => {
  const { run, stdout } = await withSandbox(context, FILES);
  await run("node serve.cjs $PWD/first", { background: true });
  expect(
    await stdout(
      "until test -S first; do sleep 0.05; done; mv first second; sleep 0.3; node ask.cjs second",
    ),
  ).toBe("own\n");
});

test("one that a program outside listens on cannot be reached, in any mounted folder or by any new name", async (context) => {
  const { root } = makeFolders();
  const folders = ["read", "write", "extra", "tools/bin"].map((name) => `${root}/${name}`);
  for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
  vi.stubEnv("PATH", `${folders[3]}:${process.env.PATH}`);
  const config = {
    sandbox: { readable: [folders[0]], writable: [folders[1]] },
    policy: { paths: { extra_roots: [folders[2]] } },
  };
  const { ws, run, stdout } = await withSandbox(context, { ...FILES, "d/a": "" }, config);
  await stdout("true");
  const paths = [...folders, `${ws}/d`].map((folder) => `${folder}/s`);
  const canaries = await Promise.all([...paths, `\0yantra-test-${process.pid}`].map(canary));
  // ssh gives its socket the real name only after binding it.
  canaries.push(await canary(`${ws}/first`));
  fs.renameSync(`${ws}/first`, `${ws}/renamed`);

  for (const path of [...paths, "renamed"])
    expect(await run(`node ask.cjs ${path}`)).toMatch(/^exit_code: 1.*note: .*allow_unix_sockets/s);
  await run(
    `ln d/s hard; ln -s d/s soft; mv d e; for it in hard soft e/s @yantra-test-${process.pid}; do node ask.cjs $it; done`,
  );
  expect(await run("node ask.cjs e/s")).toMatch(/^exit_code: 1/);
  expect(canaries.map((it) => it.connections)).toEqual(canaries.map(() => 0));
});

test.for([
  [[]],
  [["bwrap", "--unshare-user", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/"]],
])(
  "nor can one that was bound by a relative name, though a command has one of that name (under %j)",
  async ([prefix], context) => {
    const { ws, run, output } = await withSandbox(context, { ...FILES, "theirs/a": "" });
    const [program, ...args] = [...prefix, process.execPath, "../serve.cjs", "s"];
    const listener = spawn(program, args, { cwd: `${ws}/theirs` });
    onTestFinished(() => void listener.kill());
    await once(listener.stdout, "data");
    await run("cd /tmp; node $OLDPWD/serve.cjs s", { background: true });
    await output("shell_process", { action: "read", id: "p1", until_text: "up" });
    expect(await run("node ask.cjs theirs/s")).toMatch(/^exit_code: 1/);
  },
);

test("a command that is running when one appears is stopped", async (context) => {
  const { ws, run, output } = await withSandbox(context, FILES);
  await run("echo up; sleep 15; node ask.cjs late", { background: true });
  const seen = await canary(`${ws}/late`);
  expect(await output("shell_process", { action: "read", id: "p1", until_exit: true })).toMatch(
    /note: the sandbox stopped the command.*\/late" appeared/,
  );
  expect(seen.connections).toBe(0);
});

test("the setting opens them, and the machine's own network needs it for any socket", async (context) => {
  const allowed = await withSandbox(context, FILES, { sandbox: { allow_unix_sockets: true } });
  await canary(`${allowed.ws}/s`);
  expect(await allowed.stdout("node ask.cjs s")).toBe("reached 1\n");
  const open = await withSandbox(context, FILES, { sandbox: { network: "open" } });
  const seen = await canary(`\0yantra-test-${process.pid}`);
  expect(await open.run(`node ask.cjs @yantra-test-${process.pid}`)).toContain(
    "allow_unix_sockets",
  );
  expect(seen.connections).toBe(0);
});
