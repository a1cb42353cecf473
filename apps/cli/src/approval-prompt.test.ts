import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { needLinux } from "#support/processes";
import { needProgram } from "#support/sandbox";

const append = (content) => ({
  name: "write_file",
  input: { path: "notes", content, append: true },
});

/** Runs a batch from stdin on a real terminal, and types one answer at each prompt. */
async function onTerminal(context, calls, answers) {
  needLinux(context);
  needProgram(context, "script");
  const { ws, env } = withCli({
    "yantra.toml": 'policy.paths.ask = ["notes"]',
    notes: "",
    calls: JSON.stringify(calls),
  });
  const command = `exec "${process.execPath}" "${BIN}" batch - < calls`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], {
    cwd: ws,
    env: { ...env, NO_COLOR: "1" },
  });
  onTestFinished(() => endProcess(child));
  const exited = once(child, "close");
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  for (const [at, answer] of answers.entries()) {
    await vi.waitFor(() => expect(screen.split("Allow?")).toHaveLength(at + 2), {
      timeout: 20_000,
    });
    child.stdin.write(answer);
  }
  const [code] = await exited;
  return { code, screen, notes: readFileSync(`${ws}/notes`, "utf8") };
}

test("a person answers once, no, or for the session, and sees the diff with its controls", async (context) => {
  const calls = ["a\x1b[8m\n", "b\n", "c\n", "d\n", "e\n"].map(append);
  const { code, screen, notes } = await onTerminal(context, calls, ["y\n", "n\n", "\n", "s\n"]);
  expect([code, notes]).toEqual([0, "a\x1b[8m\nd\ne\n"]);
  expect(screen).toContain("+a\\u001b[8m");
  expect(screen).not.toContain("\x1b[8m");
});

test("Ctrl-C at the prompt runs nothing", async (context) => {
  expect(await onTerminal(context, [append("a")], ["\x03"])).toMatchObject({
    code: 130,
    notes: "",
  });
});
