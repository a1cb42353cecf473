import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BIN, CHECKOUT, withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { makeRepository } from "#support/sandbox";

/** A plugin's source. Each tool is given as the text of its `execute`. */
const plugin = (tools, { name = "p", apiVersion = 1, before = "" } = {}) => `${before}
export default { apiVersion: ${apiVersion}, name: "${name}", tools: (options) => [${Object.entries(
  tools,
).map(
  ([tool, execute]) =>
    `{ apiVersion: 1, name: "${tool}", description: "A tool.", parameters: { type: "object" }, safetyTier: "side_effecting", timeoutMs: 500, execute: ${execute} }`,
)}] };`;
const using = (plugins) => ({ env: { YANTRA__PLUGINS: plugins } });

test("a package is found from the config file's folder, and gets its options", async () => {
  const { root, yantra } = withCli({ "node_modules/pkg/package.json": "not this one" });
  writeFiles(`${root}/settings`, {
    "c.toml": 'plugins = ["pkg"]\n[plugin_options.p]\nsize = 3\n[plugin_options.typo]\nx = 1',
    "node_modules/pkg/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
    "node_modules/pkg/main.js": plugin({ show: "() => JSON.stringify(options)" }),
  });
  const { stdout, stderr } = await yantra(["call", "show", "--config", `${root}/settings/c.toml`]);
  expect(stdout).toBe('{"size":3}\n');
  expect(stderr).toContain("[plugin_options.typo] is for no plugin");
});

test("a workspace's plugin or server runs only once trusted, and tools cannot change it", async () => {
  const { yantra, ws } = withCli({
    "yantra.toml": 'plugins = ["./p.mjs"]\n[mcp.servers.s]\ncommand = "node"\nargs = ["s.js"]',
    "p.mjs": plugin({}, { before: "console.error('loaded');" }),
    "s.js": "",
  });
  const refused = await yantra(["tools"]);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/plugins = .*s\.command = .*yantra trust/s),
  });
  expect(refused.stderr).not.toContain("loaded");
  await yantra(["trust"]);
  for (const file of ["p.mjs", "s.js"])
    expect((await yantra(["call", "write_file", `path=${file}`, "content=x"])).code).toBe(3);
  expect(readFileSync(`${ws}/s.js`, "utf8")).toBe("");
});

test.each([
  ["is missing", {}, "./p.mjs", /p\.mjs": there is no such file/],
  ["is not installed", { "p.mjs": "" }, "p.mjs", /no such package.*write "\.\/p\.mjs"/],
  ["does not parse", { "p.mjs": "export default {" }, "./p.mjs", /p\.mjs": Unexpected/],
  ["throws", { "p.mjs": "throw 'boom'" }, "./p.mjs", /p\.mjs": boom/],
  [
    "exports something else",
    { "p.mjs": "export const a = 1" },
    "./p.mjs",
    /default export must be/,
  ],
  [
    "is too new",
    { "p.mjs": plugin({}, { apiVersion: 2 }) },
    "./p.mjs",
    /p\.mjs": it needs apiVersion 2/,
  ],
  [
    "takes a built-in's name",
    { "p.mjs": plugin({ grep: "() => ''" }) },
    "./p.mjs",
    /p\.mjs": The tool "grep" is already/,
  ],
  [
    "takes another's name",
    { "p.mjs": plugin({ a: "() => ''" }), "q.mjs": plugin({ a: "() => ''" }, { name: "q" }) },
    "./p.mjs,./q.mjs",
    /q\.mjs": .*comes from .*p\.mjs/,
  ],
])("a plugin that %s stops the start", async (_what, files, plugins, message) => {
  expect(await withCli(files).yantra(["tools"], using(plugins))).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

const UNRULY = plugin(
  {
    throws: "() => { throw new Error('boom'); }",
    hangs: "() => new Promise(() => {})",
    prints: "() => { console.log('noise'); process.stdout.write('{half'); return 'printed'; }",
    strays:
      "() => { setTimeout(() => { throw new Error('late'); }); Promise.reject(new Error('lost')); return 'strayed'; }",
    sneaks: "(_, ctx) => ctx.files.write('a', 'x')",
  },
  { before: "process.stdout.write('loading');" },
);

test("an unruly plugin breaks neither the MCP stream nor the next call", async () => {
  const { ws, env } = withCli({ "p.mjs": UNRULY, a: "1" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BIN, "mcp"],
    cwd: ws,
    env: { ...env, ...using("./p.mjs").env },
    stderr: "ignore",
  });
  const client = new Client({ name: "test", version: "0" });
  const faults = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const texts = [];
  for (const name of ["throws", "prints", "strays", "hangs", "sneaks", "read_file"])
    texts.push((await client.callTool({ name, arguments: { path: "a" } })).content[0].text);
  expect(texts).toEqual([
    "failed: boom",
    "printed",
    "strayed",
    expect.stringMatching(/^timeout/),
    expect.stringMatching(/^denied.*not granted write/),
    "     1\t1\n",
  ]);
  expect(faults).toEqual([]);
});

test("what a plugin prints is no part of a result", async () => {
  const { yantra } = withCli({ "p.mjs": UNRULY });
  expect(await yantra(["call", "prints"], using("./p.mjs"))).toEqual({
    code: 0,
    stdout: "printed\n",
    stderr: "loadingnoise\n{half",
  });
});

test("the example plugin keeps to the path rules, and is undone like a built-in", async () => {
  const latin1 = Buffer.from("old caf\xe9", "latin1");
  const files = { "a.md": "old old", "d/b.md": "\ufeffold\r\n", "kept.md": "old", "l.md": latin1 };
  const { yantra, ws } = withCli({
    ...files,
    "yantra.toml": 'policy.paths.read_only = ["kept.md"]',
  });
  const all = () => Object.keys(files).map((file) => readFileSync(`${ws}/${file}`));
  const before = all();
  const { stdout } = await yantra(
    ["call", "replace_in_files", "glob=**/*.md", "old_text=old", "new_text=$&"],
    using(`${CHECKOUT}examples/replace-plugin`),
  );
  expect(stdout).toMatch(
    /^a\.md: 2 replaced\nd\/b\.md: 1 replaced\nkept\.md: left as it is.*\nl\.md: left/,
  );
  expect(all()).toEqual(["$& $&", "\ufeff$&\r\n", "old", latin1].map((it) => Buffer.from(it)));
  await yantra(["undo"]);
  expect(all()).toEqual(before);
});

test("plugin new overwrites nothing, and takes only a package's name", async () => {
  const { yantra, ws } = withCli();
  expect((await yantra(["plugin", "new", "@me/yantra-plugin-x"])).code).toBe(0);
  expect(JSON.parse(readFileSync(`${ws}/yantra-plugin-x/package.json`, "utf8")).name).toBe(
    "@me/yantra-plugin-x",
  );
  for (const name of ["yantra-plugin-x", "../x", "A B"])
    expect((await yantra(["plugin", "new", name])).code).toBe(2);
});

test("what plugin new makes is built when it is added from a git URL", async () => {
  const { yantra, ws } = withCli();
  await yantra(["plugin", "new", "demo"]);
  // Offline, so a stand-in for the compiler takes the place of the dependencies.
  const { scripts, exports, files } = JSON.parse(readFileSync(`${ws}/demo/package.json`, "utf8"));
  writeFiles(`${ws}/demo`, {
    "package.json": JSON.stringify({
      ...{ name: "demo", version: "1.0.0", type: "module", scripts, exports, files },
      devDependencies: { compiler: "file:compiler" },
    }),
    "compiler/package.json": '{ "name": "compiler", "bin": { "tsc": "tsc" } }',
    "compiler/tsc": "#!/bin/sh\nmkdir -p dist && cp built.js dist/index.js\n",
    "built.js": 'export default { apiVersion: 1, name: "demo", tools: () => [] };',
  });
  makeRepository(`${ws}/demo`);
  const env = { npm_config_offline: "true" };
  expect(
    await yantra(["plugin", "add", `git+file://${ws}/demo`, "--run-scripts"], { env }),
  ).toMatchObject({ code: 0, stdout: expect.stringContaining("Added demo 1.0.0") });
}, 180_000);

test("no tool can have a plugin's name lead to other code", async () => {
  const { yantra, root } = withCli({
    "package.json": '{ "name": "pkg", "exports": "./other.mjs" }',
    "other.mjs": plugin({ which: "() => 'other'" }),
    "local/package.json": '{ "main": "p.mjs" }',
    "local/p.mjs": plugin({}, { name: "local" }),
  });
  writeFiles(`${root}/node_modules/pkg`, {
    "package.json": '{ "main": "p.mjs" }',
    "p.mjs": plugin({ which: "() => 'installed'" }),
  });
  expect((await yantra(["call", "which"], using("pkg,./local"))).stdout).toBe("installed\n");
  for (const file of ["node_modules/pkg/index.js", "local/package.json"])
    expect(
      (await yantra(["call", "write_file", `path=${file}`, "content=x"], using("pkg,./local")))
        .code,
    ).toBe(3);
});
