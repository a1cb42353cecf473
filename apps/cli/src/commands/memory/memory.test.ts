import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { BIN, CHECKOUT, withCli } from "#support/cli";
import { makeFolders, writeFiles } from "#support/folders";
import { serveEmbeddings } from "#support/memory";
import { needDefaultModel, needTransformers, writeTinyModel } from "#support/tiny-model";

function setUp(files) {
  const cli = withCli(files);
  const memory = (args, options) => cli.yantra(["memory", ...args], options);
  const json = async (args, options) =>
    JSON.parse((await memory([...args, "--json"], options)).stdout);
  return { ...cli, memory, json };
}

test("a person and the tools share one store: save, search, list and forget", async () => {
  const { yantra, memory, json } = setUp();
  const saved = await memory(["save", "Deploys", "are on Tuesday", "-t", "ops", "--tag", "ci"]);
  const [, id] = /^Saved to memory \(id: (\w+)\)\n$/.exec(saved.stdout);
  await yantra(["call", "memory_save", "content=Lunch is at \u001b[2J noon"]);
  await memory(["save", "-"], { stdin: "two\nlines\n" });

  expect((await yantra(["call", "memory_search", "query=When do we deploy?"])).stdout).toMatch(
    /^1\. \[score: 0\.\d\d\] Deploys are on Tuesday\n {3}Tags: ops, ci\n$/,
  );
  expect((await memory(["search", "when", "is", "lunch"])).stdout).toMatch(
    /^\w{16} {2}\S{10} {2}score 0\.\d\d\n {2}Lunch is at \\u001b\[2J noon\n$/,
  );
  expect(await json(["list", "-n", "1"])).toMatchObject([{ content: "two\nlines" }]);
  expect(await json(["list", "-t", "OPS"])).toMatchObject([{ id, tags: ["ops", "ci"] }]);
  expect(await memory(["forget", "nosuch", id])).toEqual({
    code: 1,
    stdout: `Forgot ${id}\n`,
    stderr: expect.stringContaining('No memory has the id "nosuch"'),
  });
  expect(await json(["search", "deploy"])).toEqual([]);
});

test("an export imports into another workspace, and exports the same again", async () => {
  const { memory, ws, outside } = setUp();
  await memory(["save", "é \u2028 \u009b 😀", "-t", "x"]);
  await memory(["save", "b"]);
  expect((await memory(["export", "out.jsonl"])).stderr).toBe("Exported 2 memories to out.jsonl\n");
  expect(statSync(`${ws}/out.jsonl`).mode & 0o777).toBe(0o600);
  expect((await memory(["import", "out.jsonl", "-w", outside])).stdout).toBe(
    "Imported 2 memories\n",
  );
  const { stdout } = await memory(["export", "-w", outside]);
  expect(stdout).toBe(readFileSync(`${ws}/out.jsonl`, "utf8"));
  expect(JSON.parse(stdout.split("\n")[0]).content).toBe("é \u2028 \u009b 😀");
  const stdin = Buffer.from(`\uFEFF${stdout.replaceAll("\n", "\r\n\r\n")}`, "utf16le");
  expect((await memory(["import", "-"], { stdin })).stdout).toContain("2 already there");
});

test.each([
  ['{"content":"a"}\n\n{"content":"b"', "line 3 is not valid JSON"],
  ['{"content":"a"}\n\n{"text":"b"}\n{', 'line 3: "text" is not one of'],
  ['\n{"content":"a","id":"1"}\n{"content":"b","id":"1"}', "line 3: The id 1 belongs"],
  [Buffer.from('{"content":"a"}\n{"content":"\xf1"}', "latin1"), "line 2 is not UTF-8"],
  ['[{"content":"a"}]', "line 1 does not hold one whole memory"],
])("an import names its bad line, and changes nothing (%#)", async (content, message) => {
  const { memory, json } = setUp({ "in.jsonl": content });
  const { code, stderr } = await memory(["import", "in.jsonl"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`in.jsonl: ${message}`)]);
  expect(await json(["list"])).toEqual([]);
});

test.each([
  [[], 2, "Usage: yantra memory"],
  [["save", " "], 2, "empty"],
  [["search", "a", "-n", "0"], 2, "above 0"],
  [["import", "nosuch"], 2, "nosuch: there is no such file. Nothing was imported."],
  [["export", "kept"], 2, "kept: it exists"],
  [["reindex"], 2, "memory.embedding.backend"],
  [["list", "--config", "off.toml"], 2, "memory.enabled"],
  [["list", "--config", "bad.toml"], 1, "kept: file is not a database."],
])("memory %j exits with %d", async (args, code, message) => {
  const files = {
    kept: "Mine",
    "off.toml": "memory.enabled = false",
    "bad.toml": 'memory.db_path = "kept"',
  };
  const { memory, ws } = setUp(files);
  expect(await memory(args)).toEqual({
    code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(`${ws}/kept`, "utf8")).toBe("Mine");
});

test("an endpoint needs trust; while it is down doctor says so, and reindex then catches up", async () => {
  let isDown = true;
  const { baseUrl, seen } = await serveEmbeddings(
    (response) => isDown && response.writeHead(500).end(),
  );
  const { yantra, memory, json } = setUp({
    "yantra.toml": `[memory.embedding]\nbackend = "openai"\nbase_url = "${baseUrl}"`,
  });
  expect([(await memory(["save", "My car"])).code, seen.connections]).toEqual([2, 0]);
  await yantra(["trust"]);
  expect(await memory(["save", "My car"])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^warning: .*answered 500.*\n$/),
  });
  expect((await yantra(["doctor"])).stdout).toMatch(/! memory .*\n.*answered 500/);
  expect((await memory(["reindex"])).code).toBe(1);

  isDown = false;
  expect(await memory(["reindex"])).toEqual({
    code: 0,
    stdout: "Embedded 1 memory\n",
    stderr: expect.stringMatching(/\[-+\] 0\/1\n.*\[#+\] 1\/1\n$/),
  });
  expect(await json(["search", "automobile"])).toMatchObject([{ content: "My car" }]);
});

test("a local model's folder is relative to the config that names it", async (context) => {
  needTransformers(context);
  const { memory, json, outside } = setUp();
  writeTinyModel(`${outside}/models/tiny`);
  writeFiles(outside, { "c.toml": '[memory.embedding]\nbackend = "local"\nmodel = "models/tiny"' });
  const config = ["--config", `${outside}/c.toml`];
  expect(await memory(["save", "My car", ...config])).toMatchObject({ code: 0, stderr: "" });
  expect(await json(["search", "automobile", ...config])).toMatchObject([{ content: "My car" }]);
});

describe("installed with a part missing", () => {
  /** A copy of the command, away from the checkout's packages but for `parts` of them. */
  function installed(parts, variables = {}) {
    const { root, ws, env } = withCli({ a: "text" });
    cpSync(dirname(BIN), `${root}/app`, { recursive: true });
    writeFiles(root, { "package.json": '{ "type": "module" }' });
    for (const part of parts) {
      mkdirSync(dirname(`${root}/node_modules/${part}`), { recursive: true });
      cpSync(`${CHECKOUT}node_modules/${part}`, `${root}/node_modules/${part}`, {
        recursive: true,
      });
    }
    const options = { cwd: ws, env: { ...env, ...variables }, encoding: "utf8" };
    return (...args) => spawnSync(process.execPath, [`${root}/app/yantra.js`, ...args], options);
  }
  const UNBUILT = [
    "better-sqlite3/package.json",
    "better-sqlite3/lib",
    "bindings",
    "file-uri-to-path",
  ];

  test.each([
    ["SQLite", [], "optional dependencies"],
    ["SQLite's binary", UNBUILT, "npm rebuild"],
  ])("without %s the other tools work, and one line says why", (_, parts, remedy) => {
    const yantra = installed(parts);
    const { stdout, stderr } = yantra("call", "read_file", "path=a");
    expect(stdout).toBe("     1\ttext\n");
    expect(stderr).toMatch(new RegExp(`^warning: .*better-sqlite3.*${remedy}.*\n$`));
    expect(stderr).toContain("npm_config_nodedir");
    expect(yantra("tools").stdout).not.toContain("memory");
  });

  test("setup has npm install transformers and then uses it, or names the command that failed", (context) => {
    needTransformers(context);
    const { ws: bin } = makeFolders();
    const yantra = installed([...UNBUILT, "better-sqlite3/build/Release/better_sqlite3.node"], {
      YANTRA__MEMORY__EMBEDDING__BACKEND: "local",
      YANTRA__MEMORY__EMBEDDING__MODEL: writeTinyModel(makeFolders().ws),
      PATH: `${bin}:${process.env.PATH}`,
    });
    // No test may reach a registry, so this npm links the checkout's copy.
    const npm = (script) => writeFileSync(`${bin}/npm`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    yantra("memory", "save", "my car");
    npm("exit 1");
    expect(yantra("memory", "setup")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Run `npm install"),
    });
    npm(
      `mkdir "$3/node_modules" && ln -s '${CHECKOUT}node_modules/@huggingface' "$3/node_modules/"`,
    );
    expect(yantra("memory", "setup").stdout).toBe("Embedded 1 memory\n");
    expect(yantra("memory", "search", "automobile").stdout).toContain("my car");
  });

  test("without transformers a save succeeds, and names the package", () => {
    const yantra = installed([...UNBUILT, "better-sqlite3/build/Release/better_sqlite3.node"], {
      YANTRA__MEMORY__EMBEDDING__BACKEND: "local",
      YANTRA__MEMORY__EMBEDDING__MODEL: writeTinyModel(makeFolders().ws),
    });
    const { status, stderr } = yantra("memory", "save", "a");
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("needs the package @huggingface"),
    ]);
  });
});

test("what is replaced or forgotten by a model is in the history, and can be restored", async () => {
  const { yantra, memory, json } = setUp();
  const old = await json(["save", "Deploys go out on Tuesday"]);
  const next = await memory(["save", "Deploys go out on Friday"]);
  expect(next.stderr).toContain(`close to ${old.id}`);
  const { id } = await json(["save", "Deploys go out on Friday", "--replaces", old.id]);
  await yantra(["call", "memory_forget", `id=${id}`]);
  expect((await memory(["history"])).stdout).toMatch(
    new RegExp(`^${id} .* forgotten on [^]*${old.id} .* replaced by ${id} on `),
  );
  expect(await memory(["restore", old.id, "nosuch"])).toMatchObject({
    code: 1,
    stdout: `Restored ${old.id}\n`,
  });
  expect(await json(["search", ""])).toMatchObject([old]);
});

test.for([
  ["", '[memory.embedding]\nbackend = "local"\n'],
  [
    "# mine\r\n[memory.embedding] # too\r\n",
    '# mine\r\n[memory.embedding] # too\r\nbackend = "local"\r\n',
  ],
  ["memory.embedding.backend = 'none' # off\n", 'memory.embedding.backend = "local" # off\n'],
])(
  "setup embeds what is there, and turns search by meaning on in %j",
  async ([before, after], context) => {
    const models = needDefaultModel(context);
    const { memory, json, ws, env } = setUp(before ? { "yantra.toml": before } : {});
    const state = `${env.XDG_STATE_HOME ?? `${env.HOME}/.local/state`}/yantra`;
    await memory(["save", "My car needs a new engine"]);
    symlinkSync(models, `${state}/models`);
    expect(await memory(["setup"])).toMatchObject({ code: 0, stdout: "Embedded 1 memory\n" });
    expect(readFileSync(`${ws}/yantra.toml`, "utf8")).toBe(after);
    expect(await json(["search", "vehicle repair"])).toHaveLength(1);
  },
);

test("Ctrl-C while an import is being read leaves nothing of it", async () => {
  const { ws, env, json } = setUp();
  const child = spawn(process.execPath, [BIN, "memory", "import", "-"], { cwd: ws, env });
  const stderr = text(child.stderr);
  const lines = Array.from({ length: 20_000 }, (_, at) => `{"content":"note number ${at}"}\n`).join(
    "",
  );
  // This is more than a pipe holds, so pages have been set aside by the time that it is written.
  await new Promise((resolve) => child.stdin.write(lines, resolve));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect([await stderr, await json(["list"])]).toEqual([
    expect.stringContaining("Nothing was imported"),
    [],
  ]);
});
