import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { writeFiles } from "#support/folders";
import { treeOf } from "#support/journal";
import { needLinux } from "#support/processes";
import { needProgram } from "#support/sandbox";

const write = (path, content) => ["call", "write_file", `path=${path}`, `content=${content}`];

test("log, diff, undo and redo work across runs of the command", async () => {
  const { ws, yantra } = withCli({ a: "one\n", b: "moved\n" });
  const first = treeOf(ws);
  expect(await yantra(["undo"])).toMatchObject({
    code: 1,
    stderr: "error: There is nothing to undo.\n",
  });
  await yantra(write("a", "two\n"));
  await yantra(["call", "shell_exec", "command=mv b c"]);
  await yantra(["call", "shell_exec", "command=rm \x1b[2Ja"]);
  expect((await yantra(["log"])).stdout).toMatch(
    /^ID +TIME +SESSION +TOOL +OUTCOME +TOOK +FILES +INPUT\n.*write_file +ok .* 1 +a\n.*mv b c\n.*denied .*\(shell\.deny\) rm \\u001b\[2Ja\n$/,
  );
  expect((await yantra(["diff", "--session", "default"])).stdout).toBe(
    "--- a/a\n+++ b/a\n@@ -1,1 +1,1 @@\n-one\n+two\nrenamed b to c\n",
  );
  expect((await yantra(["undo"])).stdout).toMatch(
    /^Undid \w+, shell_exec mv b c\n {2}create b\n {2}delete c\n$/,
  );

  writeFiles(ws, { a: "mine\n" });
  expect(await yantra(["undo"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"a" has changed since'),
  });
  expect((await yantra(["undo", "--force"])).code).toBe(0);
  expect(treeOf(ws)).toEqual(first);
  await yantra(["redo"]);
  expect(fs.readFileSync(`${ws}/a`, "utf8")).toBe("mine\n");
  expect((await yantra(["doctor"])).stdout).toMatch(/journal.* MB of \d+ MB/);
});

test("processes that write at once lose no entry, and --follow sees them all", async () => {
  const { yantra, start } = withCli();
  await yantra(write("first", ""));
  const { child, done } = start(["log", "--follow", "--json"]);
  const calls = (name) =>
    Array.from({ length: 50 }, (_, at) => ({
      name: "write_file",
      input: { path: name + at, content: "x".repeat(5000) },
    }));
  await Promise.all(
    ["a", "b", "c"].map((name) => yantra(["batch", "-"], { stdin: JSON.stringify(calls(name)) })),
  );
  const { stdout } = await yantra(["log", "--json"]);
  expect(
    new Set(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).changed[0]),
    ).size,
  ).toBe(151);
  await vi.waitFor(() => expect(child.stdout.bytesRead).toBe(Buffer.byteLength(stdout)), {
    timeout: 20_000,
  });
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stdout });
});

test("an undo that is killed can be finished", async () => {
  const files = Object.fromEntries(Array.from({ length: 1500 }, (_, at) => [`d/${at}`, `${at}\n`]));
  const { ws, yantra, start } = withCli(files);
  const first = treeOf(ws);
  await yantra(["call", "shell_exec", "command=find d -type f -delete"]);
  const { child, done } = start(["undo"]);
  const watcher = fs.watch(`${ws}/d`, () => child.kill("SIGKILL"));
  await done.finally(() => watcher.close());
  expect((await yantra(["undo"])).stderr).toContain("--continue");
  expect((await yantra(["undo", "--continue"])).code).toBe(0);
  expect(treeOf(ws)).toEqual(first);
});

test.for([
  ["n", true],
  ["y", false],
])("on a terminal, undoing a command asks first: %s", async ([answer, stays], context) => {
  needLinux(context);
  needProgram(context, "script");
  const { ws, env, yantra } = withCli();
  await yantra(["call", "shell_exec", "command=touch made"]);
  const child = spawn(
    "script",
    ["-qefc", `exec "${process.execPath}" "${BIN}" undo`, "/dev/null"],
    { cwd: ws, env },
  );
  onTestFinished(() => endProcess(child));
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  await vi.waitFor(() => expect(screen).toMatch(/made.*Go ahead/s), { timeout: 20_000 });
  child.stdin.write(`${answer}\n`);
  await once(child, "close");
  expect(fs.existsSync(`${ws}/made`)).toBe(stays);
});

test.each([
  ["log", "--since", "soon"],
  ["log", "-n", "x"],
  ["undo", "ab", "--session", "s"],
  ["undo", "--continue", "--abort"],
])("%s %s is wrong usage", async (...args) => {
  expect((await withCli().yantra(args)).code).toBe(2);
});
