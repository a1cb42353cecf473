import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { execIn } from "#support/exec";
import { calling, withModel } from "#support/model";

const COPY = { YANTRA__DRAFTS__KIND: "copy" };
const write = (path, content = "x") => ["call", "write_file", `path=${path}`, `content=${content}`];
/** The arguments of the command that stands after `label`. */
const hintIn = (text, label) =>
  new RegExp(`${label} *\`?yantra ([^\`\\n]*)`).exec(text)[1].split(" ");

test.each([
  ["--draft", "fix", "init"],
  ["--draft", "fix", "memory", "save", "a note"],
  ["--draft", "fix", "draft", "diff", "fix"],
  ["--draft", "", ...write("a")],
  ["--draft", "../up", ...write("a")],
])("%s %j %s is wrong usage, and does nothing", async (...args) => {
  const { yantra, ws } = withCli();
  expect(await yantra(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("draft") });
  expect(readdirSync(ws)).toEqual([]);
});

test("the journal's commands use the draft's own journal, and make no draft", async () => {
  const { yantra, ws } = withCli();
  expect(await yantra(["log", "--draft", "fix"])).toMatchObject({ code: 1 });
  expect((await yantra(["draft", "list", "--json"])).stdout).toBe("[]\n");
  await yantra(write("real"));
  await yantra(["--draft", "fix", ...write("drafted")]);
  expect((await yantra(["log"])).stdout).not.toContain("drafted");
  expect((await yantra(["diff", "--draft", "fix"])).stdout).toContain("drafted");
  const read = async () =>
    (await yantra(["--draft", "fix", "call", "read_file", "path=drafted"])).code;
  await yantra(["undo", "--draft", "fix"]);
  expect(await read()).toBe(1);
  await yantra(["redo", "--draft", "fix"]);
  expect([await read(), readdirSync(ws)]).toEqual([0, ["real"]]);
});

test("advice from a draft's journal names the draft", async () => {
  const { yantra, ws } = withCli();
  const flags = ["--draft", "fix", "--profile", "autonomous"];
  const shell = (command) => yantra([...flags, "call", "shell_exec", `command=${command}`]);
  await shell("git init -q");
  await shell("touch a && git add a");
  const { stderr } = await yantra(["undo", "--draft", "fix"]);
  expect(stderr).toMatch(/`yantra undo --git \w+ --draft fix`/);
  expect([(await yantra(hintIn(stderr, "which"))).code, readdirSync(ws)]).toEqual([0, []]);
});

test("a copy's progress is on stderr only, and only while it is made", async () => {
  const { yantra } = withCli({ a: "a\n" });
  const args = ["--draft", "fix", "--json", "call", "read_file", "path=a"];
  const first = await yantra(args, { env: COPY });
  expect([JSON.parse(first.stdout).ok, first.stderr]).toEqual([
    true,
    expect.stringMatching(/\[#+\] 1\/1\n$/),
  ]);
  expect((await yantra(args, { env: COPY })).stderr).toBe("");
});

test("run ends with the draft's changes, and with commands that work from another folder", async () => {
  const { yantra, ws, root } = withCli();
  const model = await withModel([
    calling(["write_file", { path: "a.txt", content: "a" }]),
    "Done.",
  ]);
  const env = {
    YANTRA__MODEL: "local/m",
    YANTRA__PROVIDERS__LOCAL__TYPE: "openai",
    YANTRA__PROVIDERS__LOCAL__BASE_URL: `${model.url}/v1`,
  };
  const { stdout, stderr } = await yantra(["-w", ws, "run", "--draft", "fix", "Write it"], {
    env,
    cwd: root,
  });
  expect([stdout, readdirSync(ws)]).toEqual(["Done.\n", []]);
  expect(stderr).toMatch(/1 changed file.*\n {2}create a\.txt\n/);
  const paste = (label, ...more) => yantra([...hintIn(stderr, label), ...more], { cwd: root });
  expect((await paste("To undo:", "--dry-run")).stdout).toContain("delete a.txt");
  expect((await paste("To see it:")).stdout).toContain("+a");
  await paste("To apply it:");
  expect([(await paste("To discard it:")).code, readdirSync(ws)]).toEqual([0, ["a.txt"]]);
});

test("exec keeps its program's exit code, and ends with the draft's changes", async (context) => {
  const { yantra, ws } = await execIn(context);
  const { code, stderr } = await yantra([
    "exec",
    "--draft",
    "fix",
    "--",
    "sh",
    "-c",
    "touch a; exit 7",
  ]);
  expect([code, readdirSync(ws)]).toEqual([7, []]);
  expect(stderr).toMatch(/\n {2}create a\n.*yantra draft diff fix\n/);
  expect((await yantra(hintIn(stderr, "To undo it all:"))).stdout).toContain("delete a");
});

test("clean keeps a deleted workspace's drafts, and --purge removes them unless one is in use", async () => {
  const { yantra, root, env } = withCli();
  const gone = `${root}/gone`;
  mkdirSync(gone);
  await yantra(["-w", gone, "--draft", "fix", ...write("a")]);
  const server = spawn(
    process.execPath,
    [BIN, "-w", gone, "--draft", "fix", "serve", "--listen", "127.0.0.1:0"],
    { env },
  );
  onTestFinished(() => endProcess(server));
  await once(server.stdout, "data");
  expect(await yantra(["clean", "--purge", "--yes", "-w", gone])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("fix is in use"),
  });
  server.kill();
  await once(server, "exit");

  rmSync(gone, { recursive: true });
  await yantra(["clean", "--yes"]);
  const { stderr } = await yantra(["clean", "--yes"]);
  expect(stderr).toMatch(/Kept the drafts of .*: fix\./);
  await yantra([...hintIn(stderr, "To remove them:"), "--yes"]);
  expect(readdirSync(`${env.HOME}/.local/state/yantra/workspaces`)).toEqual([]);
});

test("doctor names the kind of draft that the workspace then gets", async () => {
  const { yantra } = withCli();
  for (const [name, env] of Object.entries({ auto: {}, copy: COPY })) {
    const findings = JSON.parse((await yantra(["doctor", "--json"], { env })).stdout);
    await yantra(["--draft", name, "tools"], { env });
    const { kind } = JSON.parse((await yantra(["draft", "list", "--json"])).stdout).at(-1);
    expect(findings.find((it) => it.name === "drafts").detail).toMatch(
      new RegExp(`is an? (full )?${kind}`),
    );
  }
});
