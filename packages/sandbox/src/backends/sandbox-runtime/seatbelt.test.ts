// With `process.platform` set to darwin, the library writes its Seatbelt profile on any system.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { startCommand } from "@yantra/process/internal";
import { openOrMakeDraft } from "@yantra/workspace/internal";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { makeRepository, needSandboxRuntime } from "#support/sandbox";
import { evaluator } from "#support/seatbelt";
import { openSandbox } from "../../open-sandbox.js";
import { openSandboxRuntime } from "./confiner.js";
import { withRules } from "./seatbelt.js";

vi.mock("@yantra/process/internal", { spy: true });

const { platform } = process;
const TMP = fs.realpathSync("/tmp");

beforeEach((context) => {
  needSandboxRuntime(context);
  Object.defineProperty(process, "platform", { value: "darwin" });
  vi.mocked(startCommand).mockResolvedValue({ ended: Promise.resolve({ exitCode: 0 }), stop() {} });
  return () => Object.defineProperty(process, "platform", { value: platform });
});

async function open(workspaceDir, settings = {}) {
  const lists = { readable: [], writable: [], readOnly: [], hidden: [] };
  const sandbox = await openSandbox(
    {
      name: "sandbox-runtime",
      pathInside: (path) => path,
      keeperPrefix: () => [],
      open: openSandboxRuntime,
    },
    { workspaceDir, ...lists, network: "filtered", allowUnixSockets: false, env: {}, ...settings },
    async () => ({ env: {}, close() {} }),
  );
  onTestFinished(sandbox.close);
  return sandbox;
}

/** What a command may do, by the profile that a shell would hand to sandbox-exec. */
async function reachOf(sandbox, { restrictions = [], isBackground = false, terminal } = {}) {
  const mark = crypto.randomUUID();
  const child = await sandbox.start(
    { argv: [mark], isBackground, terminal },
    { env: {}, restrictions },
  );
  await child.ended;
  const lines = vi.mocked(startCommand).mock.calls.map(([{ argv }]) => argv[2]);
  const line = lines.find((it) => it.includes(mark));
  const words = execFileSync("sh", ["-s"], { input: `printf '%s\\0' ${line}` })
    .toString()
    .split("\0");
  const allows = evaluator(words[words.indexOf("/usr/bin/sandbox-exec") + 2]);
  const may = (operation) => (path) => allows(operation, { path });
  const writes = ["data", "create", "unlink"].map((it) => may(`file-write-${it}`));
  const variable = (name) => new RegExp(`'${name}=(.*?)'`).exec(words.at(-2))[1];
  return {
    allows,
    tmpdir: variable("TMPDIR"),
    home: variable("HOME"),
    proxyPort: words.find((it) => it.startsWith("HTTP_PROXY=")).replace(/.*:/, ""),
    access: (path) =>
      (may("file-read-data")(path) ? "r" : "") + (writes.some((it) => it(path)) ? "w" : ""),
    mayChange: (path) => writes.every((it) => it(path)),
    mayRename: may("file-write-unlink"),
    sockets: (path) => ["network-bind", "network-outbound"].map((it) => may(it)(path)),
    connects: (...address) => allows("network-outbound", { address }),
  };
}

const deny = (path) => ({ path, access: "none", isByName: true });

test("a command writes its workspace and home, reads the system, and sees no other project", async () => {
  const { ws, outside, root } = makeFolders();
  const { access, mayChange, home, allows } = await reachOf(
    await open(ws, { stateDir: `${root}/state` }),
  );
  expect([`${ws}/new`, `${home}/.npm/x`, "/dev/null"].map(mayChange)).toEqual([true, true, true]);
  expect(["/usr/bin/env", "/opt/x"].map(access)).toEqual(["r", "r"]);
  for (const folder of [outside, "/Users/other", homedir(), `${root}/state/discarded`])
    expect(access(`${folder}/x`)).toBe("");
  expect(allows("file-read-metadata", { path: root, type: "DIRECTORY" })).toBe(true);
});

test("a workspace inside a repository is writable, and the rest of the repository is not", async () => {
  const { ws: top } = makeFolders({ "README.md": "", "apps/web/a": "" });
  makeRepository(top);
  writeFiles(top, { "untracked.txt": "" });
  const { access, mayChange } = await reachOf(await open(`${top}/apps/web`));
  for (const name of ["apps/web/a", "apps/web/new", ".git/index"])
    expect(mayChange(`${top}/${name}`), name).toBe(true);
  const others = ["README.md", "apps/new", ".git/hooks/pre-commit", "untracked.txt"];
  expect(others.map((name) => access(`${top}/${name}`))).toEqual(["r", "r", "r", ""]);
});

test.for(["[id]", "a*", "a?", "{a,b}", `it's "x"`, "a\\b", "a\nb", "$&"])(
  "%j in a path is taken as it is written",
  async (name) => {
    const files = [`${name}/.env`, `${name}/fixed`, "i/.env", "ab/.env"];
    const ws = `${makeFolders().ws}/${name}`;
    writeFiles(ws, Object.fromEntries(files.map((it) => [it, ""])));
    const restrictions = [deny(`${ws}/${files[0]}`), { path: `${ws}/${files[1]}`, access: "read" }];
    const { access } = await reachOf(await open(ws), { restrictions });
    expect(files.map((it) => access(`${ws}/${it}`))).toEqual(["", "r", "rw", "rw"]);
    expect(access(`${dirname(ws)}/ab/x`)).toBe("");
  },
);

test("a folder cannot be renamed to free a denied file in it", async () => {
  const { ws } = makeFolders({ "a/b/.env": "", "a/c/x": "" });
  const { mayRename, home } = await reachOf(await open(ws), {
    restrictions: [deny(`${ws}/a/b/.env`)],
  });
  const paths = [ws, home, `${ws}/a`, `${ws}/a/b`, `${ws}/a/b/.env`, `${ws}/a/c`];
  expect(paths.filter(mayRename)).toEqual([`${ws}/a/c`]);
});

test("git can write its config and submodules where Yantra was started, unless in the background", async () => {
  const { ws } = makeFolders();
  makeRepository(ws);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(ws);
  onTestFinished(() => cwd.mockRestore());
  const sandbox = await open(ws);
  const { mayChange } = await reachOf(sandbox);
  for (const name of [".git/config", ".gitmodules", "clone/.git/hooks/update.sample"])
    expect(mayChange(`${ws}/${name}`), name).toBe(true);
  expect((await reachOf(sandbox, { isBackground: true })).access(`${ws}/.git/config`)).toBe("r");
});

test("/tmp is writable, but for Yantra's own files and the folders of others' sockets", async () => {
  const agent = fs.mkdtempSync(`${TMP}/agent-`);
  const server = createServer().listen(`${agent}/socket`);
  onTestFinished(() => {
    server.close();
    fs.rmSync(agent, { recursive: true, force: true });
  });
  await once(server, "listening");
  const settings = { readOnly: [`${TMP}/my.toml`], hidden: [`${TMP}/my-state`] };
  const { access, mayChange, tmpdir } = await reachOf(await open(makeFolders().ws, settings));
  const own = fs.realpathSync(tmpdir);
  expect([`${TMP}/out.txt`, `${own}/x`].map(mayChange)).toEqual([true, true]);
  for (const path of [tmpdir, `${dirname(own)}/run/gitconfig`, `${TMP}/my.toml`])
    expect(access(path), path).toBe("r");
  for (const name of [basename(agent), "yantra-session-other/tmp/x", "my-state/x"])
    expect(access(`${TMP}/${name}`), name).toBe("");
});

test("each session has Unix sockets in its own temporary folder, and no others", async () => {
  const { ws } = makeFolders();
  const sandboxes = [await open(ws), await open(ws)];
  const reaches = await Promise.all(sandboxes.map((it) => reachOf(it)));
  const folders = [...reaches.map(({ tmpdir }) => fs.realpathSync(tmpdir)), ws, TMP, "/var/run"];
  for (const [at, { sockets, allows }] of reaches.entries()) {
    expect(allows("system-socket", { type: "AF_UNIX" })).toBe(true);
    expect(folders.map((it) => sockets(`${it}/s`))).toEqual(
      folders.map((_, index) => [index === at, index === at]),
    );
  }
});

test("TMPDIR is short enough for Python's sockets, and goes with the session", async () => {
  const { ws, root } = makeFolders();
  const long = `${root}/${"x".repeat(50)}`;
  fs.mkdirSync(long);
  vi.stubEnv("TMPDIR", long);
  onTestFinished(vi.unstubAllEnvs);
  let tmpdir = "";
  // These hooks run in reverse, so this one follows the closing of the sandbox.
  onTestFinished(() => expect(() => fs.lstatSync(tmpdir)).toThrow("ENOENT"));
  ({ tmpdir } = await reachOf(await open(ws)));
  expect(`${tmpdir}/pymp-12345678/listener-12345678`.length).toBeLessThan(104);
});

test("allow_unix_sockets opens the sockets in the folders that the settings show", async () => {
  const { ws, outside } = makeFolders();
  const settings = { allowUnixSockets: true, writable: [outside] };
  const { sockets } = await reachOf(await open(ws, settings));
  expect([ws, outside].flatMap((it) => sockets(`${it}/s`))).toEqual([true, true, true, true]);
  expect(sockets(`${TMP}/com.apple.launchd.x/Listeners`)).toEqual([false, false]);
});

test('network = "off" shuts localhost and the proxy, also beside a session that has them', async () => {
  const { ws } = makeFolders();
  const sandboxes = [await open(ws), await open(ws, { network: "off" })];
  const [filtered, off] = await Promise.all(sandboxes.map((it) => reachOf(it)));
  const network = ({ connects, allows, proxyPort }) => [
    connects("localhost", proxyPort),
    connects("localhost", "5432"),
    allows("network-bind", { address: ["localhost", "3000"] }),
    connects("example.com", "443"),
  ];
  expect(network(filtered)).toEqual([true, true, true, false]);
  expect(network(off)).toEqual([false, false, false, false]);
  expect(off.sockets(`${fs.realpathSync(off.tmpdir)}/s`)).toEqual([true, true]);
});

test("only a command with a terminal can open one", async () => {
  const sandbox = await open(makeFolders().ws);
  expect((await reachOf(sandbox)).allows("pseudo-tty")).toBe(false);
  const { allows, access } = await reachOf(sandbox, { terminal: { paths: [] } });
  expect([allows("pseudo-tty"), allows("file-ioctl", { path: "/dev/ptmx" })]).toEqual([true, true]);
  expect(["/dev/ptmx", "/dev/ttys004"].map(access)).toEqual(["rw", "rw"]);
});

test("a profile that has no place for the rules is refused", () => {
  expect(() => withRules("sandbox-exec -p '(allow default)' true", [], false)).toThrow(/version/);
});

test("in a draft, a command writes the copy, and neither the real workspace nor the draft's records", async () => {
  const { root } = makeFolders();
  // Commands may write most of /tmp.
  const ws = fs.mkdtempSync(`${TMP}/project-`);
  onTestFinished(() => fs.rmSync(ws, { recursive: true }));
  makeRepository(ws);
  const stateDir = `${root}/state`;
  // The lock that it takes is this system's.
  Object.defineProperty(process, "platform", { value: platform });
  const draft = await openOrMakeDraft({
    draftsDir: `${stateDir}/drafts`,
    name: "one",
    workspaceDir: ws,
    kind: "copy",
  });
  onTestFinished(draft.close);
  Object.defineProperty(process, "platform", { value: "darwin" });
  const { access, allows } = await reachOf(
    await open(draft.dir, { stateDir, hidden: [stateDir], readOnly: [stateDir] }),
  );
  expect(access(`${draft.dir}/a.txt`)).toBe("rw");
  expect(access(`${draft.dir}/.git/hooks/pre-commit`)).toBe("r");
  expect(allows("file-read-metadata", { path: dirname(draft.dir), type: "DIRECTORY" })).toBe(true);
  expect(access(`${draft.record.folder}/draft.json`)).toBe("");
  expect(access(`${ws}/a.txt`)).toBe("");
});
