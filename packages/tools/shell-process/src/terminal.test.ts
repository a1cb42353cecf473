import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

import { makeHistory } from "#support/journal";
import { git, needProgram, withSandbox } from "#support/sandbox";

const outputOf = (report) => /^output:\n(.*?)(^note: |$(?![\s\S]))/ms.exec(report)?.[1];

describe.each(["require", "external"])("a terminal, with the sandbox mode %s", (mode) => {
  async function withTerminal(context, command, files = {}, config = {}) {
    const tools = await withSandbox(context, files, { sandbox: { mode }, ...config });
    const act = (action, more) => tools.output("shell_process", { action, id: "p1", ...more });
    return {
      ...tools,
      act,
      first: command && (await tools.run(command, { tty: true })),
      until: (until_text) => act("read", { until_text, wait_secs: 20 }),
      type: (input, until_text) =>
        act("write", { input, until_text, until_exit: !until_text, wait_secs: 20 }),
    };
  }

  test("runs Python's REPL, with Ctrl-C and Ctrl-D", async (context) => {
    needProgram(context, "python3");
    const { first, until, type, act } = await withTerminal(
      context,
      "PYTHON_BASIC_REPL=1 python3 -q",
    );
    expect(first).toMatch(/^process: p1\n.*passes no command list/);
    expect(await until(">>> ")).not.toContain("did not come");
    expect(outputOf(await type("import time; time.sleep(0.3); 6 * 7\n", ">>> "))).toBe(
      ">>> import time; time.sleep(0.3); 6 * 7\n42\n>>> \n",
    );
    await type("print('go' * 2); time.sleep(60)\n", "gogo");
    expect(await act("interrupt", { until_text: ">>> " })).toContain("KeyboardInterrupt");
    // After an interrupt, Python would end by that signal.
    await type("1\n", ">>> ");
    expect(await act("close_input", { until_exit: true })).toContain("exit_code: 0");
  });

  test("runs pdb", async (context) => {
    needProgram(context, "python3");
    const { until, type } = await withTerminal(context, "python3 a.py", {
      "a.py": "x = 5\nbreakpoint()\nprint(x * 2)\n",
    });
    await until("(Pdb)");
    await type("x = 21\n", "(Pdb)");
    expect(await type("c\n")).toMatch(/exit_code: 0\n.*\n42\n/s);
  });

  test("answers a password prompt on /dev/tty, with no echo", async (context) => {
    const script = 'read -rsp "Password: " word </dev/tty; echo; echo "${#word} letters"';
    const { until, type } = await withTerminal(context, "bash ask.sh", { "ask.sh": script });
    await until("Password: ");
    const last = await type("secret\n");
    expect([last.includes("secret"), last.includes("6 letters")]).toEqual([false, true]);
  });

  test("runs npm init", async (context) => {
    const { ws, until, type } = await withTerminal(context, "npm init");
    await until("package name:");
    let last = await type("made-here\n", "version:");
    while (last.includes("state: running"))
      last = await type("\n", last.includes("OK?") ? undefined : " ");
    expect(JSON.parse(readFileSync(`${ws}/package.json`, "utf8")).name).toBe("made-here");
  });

  test("shows an editor's screen, and so runs git rebase -i, which undo takes back", async (context) => {
    needProgram(context, "vi");
    const { ws, run, until, type, act, journal } = await withTerminal(context);
    makeHistory(ws);
    await run("git rebase -i HEAD~1", { tty: true });
    await until("pick");
    const screen = await act("read");
    expect(screen).toMatch(/^pick \w+ (# )?second *\n.*note: .*full-screen/ms);
    expect(screen).not.toContain("\x1b");
    expect(await type(":1s/pick/drop/\n:wq\n")).toContain("Successfully rebased");
    expect(git(ws, "log", "--format=%s")).toBe("first\n");
    await journal.undo({ sessionId: "default", git: true });
    expect(git(ws, "log", "--format=%s")).toBe("second\nfirst\n");
  });

  test("loses nothing at the exit, and joins what it wrapped", async (context) => {
    const { run, output } = await withTerminal(context);
    const lines = [...Array.from({ length: 6000 }, (_, at) => `${at + 1}`), `${"0".repeat(299)}7`];
    for (const id of ["p1", "p2", "p3", "p4", "p5"]) {
      const first = await run("seq 6000; printf '%0300d\\n' 7; exit 3", { tty: true });
      const last = await output("shell_process", { action: "read", id, until_exit: true });
      const seen = new Set(((outputOf(first) ?? "") + outputOf(last)).split("\n"));
      expect(lines.filter((line) => !seen.has(line))).toEqual([]);
      expect(last).toContain("exit_code: 3");
    }
  });

  test.for([String.raw`\033c`, String.raw`\033[H\033[2J\033[3J`, String.raw`\033[H\033[J`])(
    "loses nothing to %s, and gives what is drawn again",
    async (clear, context) => {
      const { until, type } = await withTerminal(
        context,
        `echo ready; while read; do seq 100; printf '${clear}'; seq 101 200; echo end; done`,
      );
      await until("ready");
      const all = `${Array.from({ length: 200 }, (_, at) => at + 1).join("\n")}\nend\n`;
      for (const _ of [1, 2]) expect(outputOf(await type("\n", "end")).trimStart()).toBe(all);
    },
  );

  test("does not take its echo for the text that is awaited", async (context) => {
    const { until, type } = await withTerminal(
      context,
      "echo ready; read word; sleep 0.3; echo got $word; read",
    );
    await until("ready");
    expect(outputOf(await type("this\n", "this"))).toBe("this\ngot this\n");
  });

  test("that has nothing to do with git leaves the user's git settings alone", async (context) => {
    const { ws, run, act } = await withTerminal(context);
    makeHistory(ws);
    await run("echo ready; cat", { tty: true });
    git(ws, "config", "alias.st", "status");
    await act("stop");
    expect(git(ws, "config", "alias.st")).toBe("status\n");
  });

  test("takes more input at once than it has room for", async (context) => {
    const { ws, act } = await withTerminal(context, "tee copy");
    const text = `${"x".repeat(99)}\n`.repeat(2000);
    await act("write", { input: `${text}half a line`, tail: 1 });
    expect(await act("close_input", { until_exit: true, wait_secs: 20, tail: 1 })).toContain(
      "exit_code: 0",
    );
    expect(readFileSync(`${ws}/copy`, "utf8")).toBe(`${text}half a line`);
  });

  test("gives a progress bar's last frame, and stops with all of its processes", async (context) => {
    const { first, until, act } = await withTerminal(
      context,
      String.raw`printf '\033[32m10%%\r\033[K99%%\033[0m\nend\n'; sleep 60`,
    );
    expect(first + (await until("end"))).toMatch(/output:\n99%\nend\n/);
    expect(await act("stop")).toContain("state: exited");
  });

  test("starts nothing that the lists would refuse", async (context) => {
    const { run, error, act } = await withTerminal(context, undefined, {}, { profile: "strict" });
    for (const command of ["bash", "vi", "rm a"])
      expect((await error("shell_exec", { command, tty: true })).code).toBe("denied");

    const first = await run("git var GIT_EDITOR", { tty: true });
    expect(first + (await act("read", { until_exit: true }))).toContain("output:\ntrue\n");
  });
});
