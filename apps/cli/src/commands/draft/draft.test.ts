import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, watch } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { needLinux } from "#support/processes";
import { git, makeRepository, needProgram } from "#support/sandbox";

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

/** The draft `fix`, which has these files written in it. */
async function withDraft(written, files = {}) {
  const cli = withCli(files);
  const stdin = JSON.stringify(
    Object.entries(written).flatMap(([path, content]) => [
      { name: "read_file", input: { path } },
      { name: "write_file", input: { path, content } },
    ]),
  );
  expect((await cli.yantra(["--draft", "fix", "batch", "-"], { stdin })).code).toBe(0);
  const read = (path) =>
    existsSync(`${cli.ws}/${path}`) ? readFileSync(`${cli.ws}/${path}`, "utf8") : undefined;
  const json = async (...args) => JSON.parse((await cli.yantra([...args, "--json"])).stdout);
  return { ...cli, read, json };
}

test("a draft is listed, shown, merged into the workspace, and undone by the command that apply prints", async () => {
  const { yantra, ws, root, read, json } = await withDraft(
    { "a.txt": LINES.replace("1", "one"), "new.txt": "new\n" },
    { "a.txt": LINES },
  );
  writeFiles(ws, { "a.txt": LINES.replace("9", "nine") });
  expect((await yantra(["draft", "list"])).stdout).toMatch(/^fix +\w+ .* idle +2 changes$/m);
  expect(await yantra(["draft", "diff", "fix"])).toMatchObject({
    stdout: expect.stringContaining("-1\n+one\n"),
    stderr: expect.stringMatching(/Merged.*\n {2}a\.txt/),
  });
  expect((await yantra(["draft", "diff", "fix", "--stat"])).stdout).not.toContain("+one");
  expect((await yantra(["draft", "apply", "fix", "--dry-run"])).stdout).toContain("Would apply");
  expect(read("new.txt")).toBeUndefined();

  const { stdout, stderr } = await yantra(["-w", ws, "draft", "apply", "fix"], { cwd: root });
  expect(stdout).toMatch(/change a\.txt\n {2}create new\.txt\nMerged/);
  expect(read("a.txt")).toBe(LINES.replace("1", "one").replace("9", "nine"));
  expect(await json("draft", "list")).toMatchObject([{ changes: 0, hasUnappliedWork: false }]);
  expect((await yantra(["log"])).stdout).toMatch(/draft_apply +ok .* 2 +fix: a\.txt new\.txt$/m);
  await yantra(/To undo: yantra (.*)/.exec(stderr)[1].split(" "), { cwd: root });
  expect([read("a.txt"), read("new.txt")]).toEqual([LINES.replace("9", "nine"), undefined]);
});

test("a conflict exits 1 and names the file, and the other paths can still be applied", async () => {
  const { yantra, ws, read, json } = await withDraft(
    { "a.txt": "draft\n", "b.txt": "b\n" },
    { "a.txt": "old\n" },
  );
  writeFiles(ws, { "a.txt": "mine\n" });
  expect(await yantra(["draft", "apply", "fix"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("a.txt"),
  });
  expect(await json("draft", "apply", "fix")).toMatchObject({
    error: { code: "conflict", paths: ["a.txt"] },
  });
  expect(read("b.txt")).toBeUndefined();
  expect(await json("draft", "apply", "fix", "b.txt")).toMatchObject({
    files: [{ path: "b.txt" }],
  });
  expect([read("a.txt"), read("b.txt")]).toEqual(["mine\n", "b\n"]);
});

test("apply names the branch and the folders that it leaves out, and --regenerable includes those", async () => {
  const { yantra, ws } = withCli({ ".gitignore": "node_modules\n" });
  makeRepository(ws);
  const command =
    "mkdir node_modules && touch node_modules/x a && git add a && git -c user.name=n -c user.email=n@example.com commit -qm a";
  await yantra([
    "--draft",
    "fix",
    "--profile",
    "autonomous",
    "call",
    "shell_exec",
    `command=${command}`,
  ]);
  const { stdout, stderr } = await yantra(["draft", "apply", "fix"]);
  const [, branch] = /branch:\n {2}(\S+) \(1 commit\)\nLeft out:\n {2}node_modules\//.exec(stdout);
  expect(git(ws, "log", "-1", "--format=%s", branch).trim()).toBe("a");
  expect([stderr, existsSync(`${ws}/node_modules`)]).toEqual([
    expect.stringContaining("--regenerable"),
    false,
  ]);
  await yantra(["draft", "apply", "fix", "--regenerable"]);
  expect(existsSync(`${ws}/node_modules/x`)).toBe(true);
});

test("control characters in a file's name are spelled out", async () => {
  const { yantra } = await withDraft({ "a\x1b[2J\nb": "x" });
  for (const args of [
    ["diff", "fix", "--stat"],
    ["apply", "fix"],
  ]) {
    const { stdout, stderr } = await yantra(["draft", ...args]);
    expect(stdout).toMatch(/\[2J\S+b/);
    expect(stdout + stderr).not.toContain("\x1b");
  }
});

test("with no terminal, discarding unapplied work needs --yes, and applied work does not", async () => {
  const { yantra, json } = await withDraft({ a: "a" });
  expect(await yantra(["draft", "discard", "fix"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/1 change.*--yes/s),
  });
  await yantra(["draft", "apply", "fix"]);
  expect(await json("draft", "discard", "fix")).toEqual({ discarded: "fix" });
  await yantra(["--draft", "other", "call", "write_file", "path=b", "content=b"]);
  await yantra(["draft", "discard", "other", "--yes"]);
  expect(await json("draft", "list")).toEqual([]);
});

test.for([
  ["n", 1],
  ["y", 0],
])("on a terminal, discarding unapplied work asks first: %s", async ([answer, left], context) => {
  needLinux(context);
  needProgram(context, "script");
  const { ws, env, json } = await withDraft({ a: "a" });
  const command = `exec "${process.execPath}" "${BIN}" draft discard fix`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], { cwd: ws, env });
  onTestFinished(() => endProcess(child));
  child.stdout.on(
    "data",
    (chunk) => `${chunk}`.includes("[y/N]") && child.stdin.write(`${answer}\n`),
  );
  await once(child, "close");
  expect(await json("draft", "list")).toHaveLength(left);
});

test.each([
  [1, "diff", "absent"],
  [1, "discard", "absent"],
  [2, "apply", "../fix"],
  [2, "apply", "fix", ""],
  [2, "apply", "fix", "--session", "s"],
])("exit code %i: draft %s %s", async (code, ...args) => {
  expect((await withCli().yantra(["draft", ...args])).code).toBe(code);
});

test("each of many conflicts is named, and the advice works from another folder", async () => {
  const filesOf = (content) =>
    Object.fromEntries(Array.from({ length: 15 }, (_, at) => [`f${at}.txt`, content]));
  const { yantra, ws, root } = await withDraft(filesOf("draft\n"));
  writeFiles(ws, filesOf("mine\n"));
  const { stderr } = await yantra(["-w", ws, "draft", "apply", "fix"], { cwd: root });
  for (const path of Object.keys(filesOf(""))) expect(stderr).toContain(path);
  const advised = /`yantra (.*?)`/.exec(stderr)[1].split(" ");
  expect((await yantra(advised, { cwd: root })).stdout).toContain("+draft");
});

test.for(["finished", "discarded"])(
  "an apply that was killed is named, and can be %s",
  async (how) => {
    const { yantra, ws, env } = withCli({
      "make.cjs": `fs = require("fs"); fs.mkdirSync("many");
        for (let at = 0; at < 1000; at++) fs.writeFileSync("many/" + at, String(at));`,
    });
    await yantra(["--draft", "fix", "call", "shell_exec", "command=node make.cjs"]);
    const child = spawn(process.execPath, [BIN, "draft", "apply", "fix"], { cwd: ws, env });
    const watcher = watch(ws, (_, name) => name === "many" && child.kill("SIGKILL"));
    expect(await once(child, "exit").finally(() => watcher.close())).toEqual([null, "SIGKILL"]);
    expect((await yantra(["draft", "list"])).stderr).toContain("fix was interrupted");
    if (how === "discarded") {
      expect((await yantra(["draft", "discard", "fix", "--yes"])).code).toBe(0);
      return expect(existsSync(`${ws}/many`)).toBe(false);
    }
    expect((await yantra(["undo"])).stderr).toContain("yantra undo --continue");
    expect((await yantra(["undo", "--continue"])).stdout).toMatch(/^Finished\n/);
    expect(readFileSync(`${ws}/many/999`, "utf8")).toBe("999");
  },
);
