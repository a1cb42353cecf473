import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { makeRepository, needSandbox } from "#support/sandbox";

vi.setConfig({ testTimeout: 180_000 });

const source = ({
  tool = "demo_show",
  says = "one",
  more = "",
  first = "",
} = {}) => `export default {
  apiVersion: 1, name: "demo", ${more}
  tools(options) {
    ${first}
    return [{ apiVersion: 1, name: "${tool}", description: "A tool.", parameters: { type: "object" },
      safetyTier: "read_only", timeoutMs: 5000, execute: () => "${says} " + JSON.stringify(options) }];
  },
};`;
const NEEDS_URL = source({ first: 'if (!options.url) throw new Error("url is missing.");' });

/** npm is offline, and the user's home is empty. */
function withUser(files = {}) {
  const cli = withCli(files);
  const home = cli.env.HOME;
  const [configFile, store] = [
    `${home}/.config/yantra/config.toml`,
    `${home}/.local/state/yantra/plugins`,
  ];
  const env = { npm_config_offline: "true" };
  return {
    ...cli,
    store,
    run: (...args) => cli.yantra(args, { env }),
    config: () => readFileSync(configFile, "utf8"),
    setConfig: (text) => writeFiles("/", { [configFile]: text }),
    /** Gives the folder. */
    makePackage(code = source(), manifest = {}) {
      const folder = `${cli.root}/my plugin; $(x)`;
      const json = JSON.stringify({
        name: "@me/demo",
        version: "1.0.0",
        type: "module",
        ...manifest,
      });
      writeFiles(folder, { "package.json": json, "index.js": code });
      return folder;
    },
  };
}

test("a tarball is added, listed, upgraded from a folder and removed, and the project stays as it is", async () => {
  const { run, root, ws, store, config, setConfig, makePackage } = withUser({
    ".npmrc": "global=true",
  });
  const folder = makePackage(
    source({ more: 'hosts: ["https://api.test"], secrets: ["DEMO_KEY"],' }),
  );
  execFileSync("tar", ["-czf", `${root}/demo.tgz`, "-C", root, folder.slice(root.length + 1)]);
  setConfig("# Mine\nplugins = [] # none yet\n");
  const shown =
    "@me/demo 1.0.0\n  name:    demo\n  tools:   demo_show\n  hosts:   api.test:443\n  secrets: DEMO_KEY (not set)\n";
  expect(await run("plugin", "add", "../demo.tgz")).toEqual({
    code: 0,
    stdout: expect.stringContaining(`Added ${shown}`),
    stderr: "",
  });
  expect((await run("plugin", "list")).stdout).toBe(shown);

  makePackage(source({ says: "two" }), { version: "2.0.0" });
  expect(JSON.parse((await run("plugin", "add", folder, "--json")).stdout)).toMatchObject({
    version: "2.0.0",
    tools: ["demo_show"],
  });
  rmSync(folder, { recursive: true });
  expect((await run("call", "demo_show")).stdout).toBe("two {}\n");
  expect(config()).toBe('# Mine\nplugins = ["@me/demo"] # none yet\n');

  expect(await run("plugin", "remove", "..")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Those added are: @me/demo"),
  });
  expect((await run("plugin", "remove", "@me/demo")).code).toBe(0);
  expect([config(), readdirSync(store), readdirSync(ws)]).toEqual([
    "# Mine\nplugins = [] # none yet\n",
    [],
    [".npmrc"],
  ]);
});

test.each([
  ["does not parse", "export default {", /Unexpected/],
  ["is no plugin", "export const a = 1", /default export must be/],
  ["takes a built-in tool's name", source({ tool: "memory_save" }), /"memory_save" is already/],
  ["takes another plugin's tool's name", source({ tool: "mine" }), /comes from .*mine\.mjs/],
  ["ends the process", "process.exit(2)", /^$/],
])("a package that %s leaves nothing behind", async (_what, code, message) => {
  const { run, ws, store, config, setConfig, makePackage } = withUser({
    "mine.mjs": source({ tool: "mine" }).replace('"demo"', '"mine"'),
  });
  const before = `plugins = ["${ws}/mine.mjs"]\n`;
  setConfig(before);
  expect(await run("plugin", "add", makePackage(code))).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect([config(), readdirSync(store)]).toEqual([before, []]);
});

test("an upgrade that does not load leaves the version that works", async () => {
  const { run, makePackage } = withUser();
  await run("plugin", "add", makePackage());
  expect((await run("plugin", "add", makePackage(NEEDS_URL))).stderr).toMatch(
    /url is missing.*was kept/s,
  );
  expect((await run("call", "demo_show")).stdout).toBe("one {}\n");
});

test("a plugin that needs options is added with advice, and stops no project that lacks them", async () => {
  const { run, ws, makePackage } = withUser();
  expect(await run("plugin", "add", makePackage(NEEDS_URL))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/url is missing.*\[plugin_options\.demo\]/s),
  });
  expect(await run("tools")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"@me/demo" gives no tools: url is missing'),
  });

  writeFiles(ws, { "yantra.toml": 'plugin_options.demo.url = "http://a.test"' });
  expect(await run("call", "demo_show")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/plugin_options\.demo\.url = .*yantra trust/s),
  });
  await run("trust");
  expect((await run("call", "demo_show")).stdout).toBe('one {"url":"http://a.test"}\n');
});

test("a project's empty table hides no option of the user's, and its own list can name an added package", async () => {
  const { run, ws, setConfig, makePackage } = withUser({ "yantra.toml": "plugins = []" });
  setConfig('[plugin_options."@me/demo"]\nurl = "mine"\n');
  expect((await run("plugin", "add", makePackage())).stderr).toContain("here leaves it out");
  expect(JSON.parse((await run("plugin", "list", "--json")).stdout)).toMatchObject([
    { specifier: "@me/demo", isEnabled: false },
  ]);
  writeFiles(ws, { "yantra.toml": "[plugin_options.demo]" });
  expect((await run("call", "demo_show")).stdout).toBe('one {"url":"mine"}\n');
  writeFiles(ws, { "yantra.toml": 'plugins = ["@me/demo"]' });
  await run("trust");
  expect((await run("call", "demo_show")).stdout).toBe('one {"url":"mine"}\n');
});

test.each(["folder", "git URL"])("the scripts of a %s run only when asked for", async (kind) => {
  const { run, root, makePackage } = withUser();
  const script = `touch '${root}/ran'`;
  const folder = makePackage(source(), { scripts: { prepare: script, postinstall: script } });
  makeRepository(folder);
  execFileSync("git", ["clone", "--quiet", folder, `${root}/repository`]);
  const spec = kind === "folder" ? folder : `git+file://${root}/repository`;
  expect(await run("plugin", "add", spec)).toMatchObject({ code: 0 });
  expect(existsSync(`${root}/ran`)).toBe(false);
  expect(await run("plugin", "add", spec, "--run-scripts")).toMatchObject({ code: 0 });
  expect(existsSync(`${root}/ran`)).toBe(true);
});

test.each([
  ["--global", 2, "is not a package's name"],
  ["./absent", 2, "There is no file or folder"],
  ["./one.js", 2, "is a single file"],
  ["local", 2, 'Write "./local" for the folder'],
  ["./bad.tgz", 1, "npm could not install it"],
  ["a; touch b", 1, "npm could not install it"],
])("the spec %j is refused", async (spec, code, message) => {
  const { run, store } = withUser({ "one.js": "", "bad.tgz": "no", "local/package.json": "{}" });
  expect(await run("plugin", "add", "--", spec)).toEqual({
    code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(store) ? readdirSync(store) : []).toEqual([]);
});

test("neither a tool nor a command can change an added plugin, even from a workspace that holds it", async (context) => {
  await needSandbox(context);
  const { run, root, store, makePackage } = withUser();
  await run("plugin", "add", makePackage());
  const file = `${store}/@me+demo/node_modules/@me/demo/index.js`;
  const call = (...args) => run("call", "--workspace", root, "--profile", "autonomous", ...args);
  expect((await call("write_file", `path=${file}`, "content=x")).code).toBe(3);
  const command = `command=node -e 'fs.writeFileSync("${file}", "x")'`;
  expect((await call("shell_exec", command)).stdout).toContain("exit_code: 1");
  expect(readFileSync(file, "utf8")).toBe(source());
});
