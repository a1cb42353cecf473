import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { BIN, withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { treeOf } from "#support/journal";
import { need } from "#support/processes";
import { needSandbox } from "#support/sandbox";

const command = (text) => ["--profile", "autonomous", "call", "shell_exec", `command=${text}`];
const lines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
function journalOf({ root }) {
  const all = `${root}/home/.local/state/yantra/workspaces`;
  return `${all}/${fs.readdirSync(all)[0]}/journal`;
}

/** Waits until the record of each running call shows that it has outlived what has happened so far. */
async function beatsAgain(cli) {
  const [folder, now] = [`${journalOf(cli)}/running`, Date.now()];
  const beats = () => fs.readdirSync(folder).map((it) => fs.statSync(`${folder}/${it}`).mtimeMs);
  await vi.waitFor(() => expect(Math.min(...beats())).toBeGreaterThan(now + 50), {
    timeout: 20_000,
  });
}

async function killedInMidCommand(context) {
  await needSandbox(context);
  const cli = withCli({ "src/a": "a" });
  await cli.yantra(["call", "write_file", "path=good", "content=wanted"]);
  const first = treeOf(cli.ws);
  const { child, done } = cli.start(command("rm -r src; sleep 30"));
  await vi.waitFor(() => expect(fs.existsSync(`${cli.ws}/src`)).toBe(false), { timeout: 20_000 });
  await beatsAgain(cli);
  expect(lines(await cli.yantra(["log", "--json"]))).toHaveLength(1);
  child.kill("SIGKILL");
  await done;
  return { ...cli, first };
}

test("a command that a kill cut short is logged as interrupted, and is the one undone", async (context) => {
  const { ws, yantra, first } = await killedInMidCommand(context);
  expect(lines(await yantra(["log", "--json", "--outcome", "interrupted"]))).toMatchObject([
    { tool: "shell_exec", changed: ["src/", "src/a"] },
  ]);
  expect(await yantra(["undo"])).toMatchObject({ code: 0, stderr: "" });
  expect(treeOf(ws)).toEqual(first);
});

test("what changed after the kill is not taken for its work", async (context) => {
  const { ws, yantra } = await killedInMidCommand(context);
  await setTimeout(50);
  writeFiles(ws, { good: "mine" });
  expect(await yantra(["undo"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/interrupted.*"good"/),
  });
  expect(fs.readFileSync(`${ws}/good`, "utf8")).toBe("mine");
});

test("a script that a kill cut short is undone as one, with the command that it was in", async (context) => {
  await needSandbox(context);
  const { ws, root, yantra, start } = withCli({ a: "a", "src/b": "b" });
  writeFiles(root, { "home/.config/yantra/config.toml": "[tools.script]\nenabled = true" });
  const first = treeOf(ws);
  const code = `await tools.write_file({ path: "a", content: "one" });
    await tools.shell_exec({ command: "mv a moved" });
    await tools.write_file({ path: "a", content: "two" });
    await tools.shell_exec({ command: "rm -r src; sleep 30" });`;
  const { child, done } = start(["--profile", "autonomous", "call", "run_script", `code=${code}`]);
  await vi.waitFor(() => expect(fs.existsSync(`${ws}/src`)).toBe(false), { timeout: 30_000 });
  await beatsAgain({ root });
  child.kill("SIGKILL");
  await done;
  const last = treeOf(ws);
  expect(lines(await yantra(["log", "--json", "--outcome", "interrupted"]))).toMatchObject([
    { tool: "shell_exec" },
    { tool: "run_script", changed: { length: 4 } },
  ]);
  expect(await yantra(["undo"])).toMatchObject({ code: 0, stderr: "" });
  expect(treeOf(ws)).toEqual(first);
  await yantra(["redo"]);
  expect(treeOf(ws)).toEqual(last);
});

test("the temporary file of a write that was killed goes at the next start", async () => {
  const { ws, yantra, start } = withCli({ a: "a" });
  const size = 200_000_000;
  fs.truncateSync(`${ws}/a`, size);
  // So large an append goes through a copy of the file.
  const stdin = JSON.stringify({ path: "a", content: "x".repeat(100_000), append: true });
  const { child, done } = start(["call", "write_file", "-"], { stdin });
  const watcher = fs.watch(ws, (_, name) => name.endsWith(".tmp") && child.kill("SIGKILL"));
  await done.finally(() => watcher.close());
  expect(fs.readdirSync(ws)).toHaveLength(2);
  await yantra(["call", "list_files", "path=."]);
  expect([fs.readdirSync(ws), fs.statSync(`${ws}/a`).size]).toEqual([["a"], size]);
});

test("an empty pending.json blocks nothing", async () => {
  const cli = withCli();
  await cli.yantra(["call", "write_file", "path=a", "content=a"]);
  writeFiles(journalOf(cli), { "pending.json": "" });
  expect((await cli.yantra(["undo", "--abort"])).stderr).toContain(
    "No undo or redo was interrupted",
  );
  expect((await cli.yantra(["undo"])).code).toBe(0);
});

test("on a full state disk, the result, the log, undo and doctor all say so", (context) => {
  const { root, ws, env } = withCli({ a: "old" });
  fs.mkdirSync(`${root}/state`);
  const onSmallDisk = (script) =>
    spawnSync(
      "unshare",
      [
        "-Urm",
        "sh",
        "-c",
        `mount -t tmpfs -o size=4m none "$XDG_STATE_HOME" && { ${script}; } 2>&1`,
        process.execPath,
        BIN,
      ],
      {
        cwd: ws,
        env: {
          ...env,
          XDG_STATE_HOME: `${root}/state`,
          YANTRA__SANDBOX__MODE: "off",
          YANTRA__MEMORY__ENABLED: "false",
        },
        encoding: "utf8",
      },
    );
  need(context, onSmallDisk("true").status === 0, "user namespaces, to mount a small disk");
  const yantra = (args) => `echo; "$0" "$1" ${args}; echo "exit $?"`;
  const { stdout } = onSmallDisk(
    [
      yantra("call write_file path=first content=x"),
      'cat /dev/zero > "$XDG_STATE_HOME/filler"',
      ...[
        "call write_file path=a content=new",
        "call shell_exec 'command=touch b'",
        "log",
        "undo",
        "doctor",
      ].map(yantra),
    ].join("; "),
  );
  const [, write, run, log, undo, doctor] = stdout.split(/^exit \d+$/m);
  for (const result of [write, run]) expect(result).toMatch(/^note: .*(is full|no room)/m);
  expect(log.match(/\[not covered\]/g)).toHaveLength(2);
  expect(undo).toContain("cannot be taken back in full");
  expect(doctor).toMatch(/The disk that holds it is full/);
  expect(fs.readdirSync(ws)).toEqual(["a", "b", "first"]);
});

test("doctor warns of a loss until the next change, and still names it afterwards", async (context) => {
  await needSandbox(context);
  const { yantra } = withCli({ ".gitignore": "dist\n", "dist/a": "" });
  await yantra(command("rm -r dist"));
  expect((await yantra(["doctor"])).stdout).toMatch(
    /! journal .*\n.*cannot be undone in full.*"dist"/,
  );
  await yantra(command("touch a"));
  expect((await yantra(["doctor"])).stdout).toMatch(/[^!] journal .*\n.*"dist"/);
});
