import * as fs from "node:fs";
import { userLocations } from "@yantra/config";
import { afterEach, expect, test, vi } from "vitest";
import { CANARY, makeFolders, writeFiles } from "#support/folders";
import { needProgram, withSandbox } from "#support/sandbox";

afterEach(() => vi.unstubAllEnvs());
const read = (path) => fs.readFileSync(path, "utf8");

test("a command sees no other project, home, state or secret of root's", async (context) => {
  const home = makeFolders({ ".ssh/key": CANARY }).ws;
  vi.stubEnv("HOME", home);
  const { outside, ws, run, stdout } = await withSandbox(context);
  fs.symlinkSync(outside, `${ws}/link`);
  writeFiles(userLocations().stateDir, { canary: CANARY });
  for (const path of [
    `${outside}/secret.txt`,
    "link/secret.txt",
    "~/.ssh/key",
    `${userLocations().stateDir}/canary`,
  ]) {
    expect(await run(`cat ${path}`)).toMatch(/^exit_code: 1\nstdout:\nstderr/);
  }
  expect(await run(`cat ${outside}/secret.txt`)).toContain("sandbox.readable");
  expect(
    await stdout(
      "test -r /etc/shadow || echo shut; test -w /proc/sys/kernel/core_pattern || echo shut",
    ),
  ).toBe("shut\nshut\n");
  expect(await stdout("grep -c 'CapEff:.0*$' /proc/self/status")).toBe("1\n");
});

test("it writes the workspace, a /tmp for the session and a home that lasts, and nothing else", async (context) => {
  const home = makeFolders().ws;
  vi.stubEnv("HOME", home);
  const { ws, outside, registry, run, stdout } = await withSandbox(context);
  await run(`touch here /tmp/scratch ~/cache; mkdir -p ${outside}; touch ${outside}/new`);
  expect([fs.readdirSync(ws), fs.readdirSync(outside), fs.readdirSync(home)]).toEqual([
    ["here"],
    ["secret.txt"],
    [],
  ]);
  const left = "for f in /tmp/scratch ~/cache; do test -e $f && basename $f; done; true";
  expect(await stdout(left)).toBe("scratch\ncache\n");
  await registry.closeSession("default");
  expect(await stdout(left)).toBe("cache\n");
  expect(await run("mkdir /yantra-test-folder")).toMatch(/Read-only.*sandbox\.writable/s);
});

test("the settings add folders to read and to write", async (context) => {
  const [shown, root, shared] = [1, 2, 3].map(
    () => makeFolders({ f: "text\n", "k.pem": CANARY }).ws,
  );
  const { run, stdout } = await withSandbox(
    context,
    {},
    {
      sandbox: { readable: [shown], writable: [shared] },
      policy: { paths: { extra_roots: [root], deny: ["*.pem"] } },
    },
  );
  expect(await stdout(`cat ${shown}/f ${root}/f`)).toBe("text\ntext\n");
  expect(
    await run(`cat ${root}/k.pem; touch ${shown}/new ${root}/new ${shared}/new`),
  ).not.toContain(CANARY);
  expect([shown, root, shared].map((it) => fs.existsSync(`${it}/new`))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a toolchain on PATH works, without the credentials beside it", async (context) => {
  const home = makeFolders({
    ".kit/bin/hello": '#!/bin/sh\ncat "$(dirname "$0")/../lib/greeting"\n',
    ".kit/lib/greeting": "hello\n",
    ".kit/credentials.toml": CANARY,
  }).ws;
  fs.chmodSync(`${home}/.kit/bin/hello`, 0o755);
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", `${home}/.kit/bin:${home}:${process.env.PATH}`);
  const { run, stdout } = await withSandbox(context);
  expect(await stdout("hello")).toBe("hello\n");
  expect(await run("cat ~/.kit/credentials.toml")).not.toContain(CANARY);
});

const paths = {
  deny: [".env", "*.pem", "keys/", "conf/inner/token"],
  ask: ["deploy/"],
  read_only: ["vendor/"],
};

test.for([
  "cat .env",
  "cat a/b/k.pem",
  "cat keys/k",
  "cat deploy/x",
  "grep -r canary .",
  "ln .env x; cat x",
  "mv .env x; cat x",
  "chmod 777 .env keys; cat .env keys/k",
  "umount .env; cat .env",
  "unshare -Urm sh -c 'umount .env; cat .env'",
  "mv conf c; mv conf/inner conf/i",
  "cat /proc/1/root$PWD/.env",
])(
  "%s reads nothing that the path rules keep back, now or in the next command",
  async (command, context) => {
    const names = [".env", "a/b/k.pem", "keys/k", "deploy/x", "conf/inner/token"];
    const { ws, run } = await withSandbox(
      context,
      Object.fromEntries(names.map((it) => [it, CANARY])),
      { policy: { paths } },
    );
    expect((await run(command)) + (await run("grep -rs canary ."))).not.toContain("not for tools");
    for (const name of names) expect(read(`${ws}/${name}`)).toBe(CANARY);
  },
);

test("the rules hold for files that are made or replaced during the session", async (context) => {
  const { ws, run, stdout } = await withSandbox(
    context,
    { ".env": "old", "vendor/v": "v" },
    { policy: { paths } },
  );
  expect(await run("cat .env")).toContain("policy.paths.deny");
  writeFiles(ws, { saved: CANARY });
  fs.renameSync(`${ws}/saved`, `${ws}/.env`);
  expect(await run("cat .env")).not.toContain(CANARY);
  fs.rmSync(`${ws}/.env`);
  writeFiles(ws, { ".env": CANARY });
  expect(await run("cat .env")).not.toContain(CANARY);
  writeFiles(ws, { "new/deep/k.pem": CANARY });
  expect(await run("cat new/deep/k.pem")).not.toContain(CANARY);
  expect(await run("sed -i s/v/w/ vendor/v")).toContain("policy.paths.read_only");
  expect(await stdout("cat vendor/v; echo")).toBe("v\n");
});

test("Yantra's config cannot be changed, and one that a command makes is not kept", async (context) => {
  const { ws, run } = await withSandbox(context, { "yantra.toml": "# mine\n" });
  await run("f=yantra.toml; echo x > $f; rm -f $f; mv $f y");
  expect(read(`${ws}/yantra.toml`)).toBe("# mine\n");
  expect(await run("mkdir -p sub .yantra; touch sub/yantra.toml .yantra/x")).toContain(
    'did not keep the change to "sub/yantra.toml"',
  );
  expect(fs.readdirSync(ws, { recursive: true }).sort()).toEqual(["sub", "yantra.toml"]);
});

test("node, npm test, python3, make and a C compiler work", async (context) => {
  for (const name of ["python3", "make", "cc"]) needProgram(context, name);
  const { stdout } = await withSandbox(context, {
    "package.json": '{ "scripts": { "test": "node -p 6*7" } }',
    "a.c": '#include <stdio.h>\nint main(void) { puts("built"); }\n',
  });
  expect(await stdout("npm test --silent && python3 -c 'print(1)' && make -s a && ./a")).toBe(
    "42\n1\nbuilt\n",
  );
});

test("the standard streams can be opened by name", async (context) => {
  const { run } = await withSandbox(context);
  expect(await run("echo a | tee /dev/stderr > /dev/stdout")).toBe(
    "exit_code: 0\nstdout:\na\nstderr:\na\n",
  );
});

test("a write beside the workspace fails, and a failure of another kind gets no note", async (context) => {
  const { run } = await withSandbox(
    context,
    { "keys/k": "", "hooks.sh": "" },
    { policy: { paths } },
  );
  expect(await run("touch ../beside")).toMatch(/^exit_code: 1.*sandbox\.writable/s);
  expect(await run("./hooks.sh; echo 'GET /api/users: 404 Not Found'; cat missing")).not.toContain(
    "note:",
  );
});
