import { existsSync, rmSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { needProgram, withSandbox } from "#support/sandbox";

const FILES = { "sub/deep/a": "", "secret/a": "", "build.sh": "", "sub/build.sh": "" };

describe.each(["require", "external"])("with the sandbox mode %s", (mode) => {
  const withState = (context, shell = {}, config = {}, options = {}) =>
    withSandbox(
      context,
      FILES,
      {
        sandbox: { mode },
        policy: { paths: { deny: ["secret", "sub/key"] } },
        tools: { shell: { keep_state: true, ...shell } },
        ...config,
      },
      options,
    );
  const withLists = (context, shell) =>
    withState(context, { allow_operators: true, ...shell }, { profile: "strict" });

  test("without keep_state, a command starts in its cwd or the workspace", async (context) => {
    const { ws, run, stdout, error } = await withState(context, { keep_state: false });
    expect(await run("pwd; cd deep; export A=1", { cwd: "sub" })).toContain(`\n${ws}/sub\n`);
    expect(await stdout('echo "$PWD $A"')).toBe(`${ws} \n`);
    for (const [cwd, code] of [
      ["..", "denied"],
      ["/etc", "denied"],
      ["secret", "denied"],
      ["missing", "failed"],
      ["build.sh", "failed"],
    ])
      expect([cwd, (await error("shell_exec", { command: "true", cwd })).code]).toEqual([
        cwd,
        code,
      ]);
  });

  test("the folder and exported variables last, in their own session and also after a failure", async (context) => {
    const { ws, run, stdout, registry, output } = await withState(context);
    const value = "two\nlines, $HOME `id` \"q\" 'q' \\ é";
    expect(
      await run(
        `cd sub; export A='${value.replaceAll("'", `'\\''`)}' B=1; C=1; unset PAGER; set -e; false`,
      ),
    ).toBe("exit_code: 1\nstdout:\nstderr:\n");
    await run("exec >/dev/null; unset B");
    const show = 'printf "%s|" "$PWD" "$A" "${B-none}" "${C-none}" "${PAGER-none}"';
    const expected = `${ws}/sub|${value}|none|none|none|`;
    expect(await stdout(show)).toBe(`${expected}\n`);
    expect(await run("pwd", { cwd: "sub/deep" })).toContain("/sub/deep\n");
    await run(`${show}; cd /; export A=other`, { background: true });
    expect(await output("shell_process", { action: "read", id: "p1", until_exit: true })).toContain(
      expected,
    );
    expect(await stdout(show)).toBe(`${expected}\n`);
    expect(
      (await registry.execute("shell_exec", { command: show }, { sessionId: "other" })).output,
    ).toContain(`${ws}||none|none|cat|`);
  });

  test("the shell's own arguments do not hold the command", async (context) => {
    const { stdout } = await withState(context);
    expect(await stdout("ps -o args= -p $$ # needle")).not.toContain("needle");
  });

  test("a venv stays active, also under the lists where they allow source", async (context) => {
    needProgram(context, "python3");
    const { ws, stdout } = await withLists(context, { allow: ["source"] });
    await stdout("python3 -m venv --without-pip .venv && source .venv/bin/activate");
    expect(await stdout("python -c 'import sys; print(sys.prefix)'")).toBe(`${ws}/.venv\n`);
  });

  test("a folder that is out of bounds or has gone is not kept, and that is said", async (context) => {
    const { ws, run, stdout, error } = await withState(context);
    expect(await run("cd /usr")).toMatch(/note: .*"\/usr".*starts in the workspace/);
    await run("cd sub/deep");
    rmSync(`${ws}/sub/deep`, { recursive: true });
    expect((await error("shell_exec", { command: "touch made" })).message).toContain("did not run");
    expect([await stdout("pwd"), existsSync(`${ws}/made`)]).toEqual([`${ws}\n`, false]);
  });

  test("the rules judge a command from the folder that it starts in", async (context) => {
    const { run, registry } = await withLists(context, { allow: ["./build.sh"] });
    const verdicts = () =>
      Promise.all(
        ["echo x > key", "./build.sh", "../build.sh", "cd .. && ./build.sh"].map(
          async (command) => (await registry.check("shell_exec", { command })).verdict,
        ),
      );
    expect(await verdicts()).toEqual(["allow", "allow", "deny", "allow"]);
    await run("cd sub");
    expect(await verdicts()).toEqual(["deny", "deny", "allow", "allow"]);
  });

  test("no function, start-up file or forged report steers a later command", async (context) => {
    const free = await withState(context);
    await free.run(
      "echo 'echo steered' > rc; ls() { echo steered; }; export -f ls; export BASH_ENV=$PWD/rc",
    );
    expect(await free.stdout("ls sub/deep")).toBe("a\n");

    const { run, stdout } = await withLists(context, {});
    const forge = String.raw`const mark = / ([\da-f-]{36}) /.exec(fs.readFileSync("/proc/" + process.ppid + "/environ", "utf8"))[1];
      fs.writeSync(1, ["", mark + process.cwd(), "declare -x PATH=\"/steered\"\ndeclare -x A=\"$(touch made)\"\ndeclare -x B=\"kept\"\n", mark].join("\0")); process.kill(process.ppid, 9)`;
    expect(await run(`node -e '${forge}'`)).toMatch(/note: these variables were not kept.*PATH/);
    expect(await stdout("echo $A $B; ls")).toBe("kept\nbuild.sh\nsecret\nsub\n");
  });

  test("a command outside the sandbox gets no kept variable, and its approval shows the folder", async (context) => {
    const approve = vi.fn(() => true);
    const { ws, run, stdout } = await withState(context, {}, {}, { approve });
    await run("cd sub; export A=kept");
    expect(await run('echo "$PWD $A."; export B=outside', { outside_sandbox: true })).toContain(
      `${ws}/sub .`,
    );
    expect(approve.mock.calls[0][0].preview).toMatch(/OUTSIDE THE SANDBOX, in the folder "sub"/);
    expect(await stdout("echo $A $B")).toBe("kept\n");
  });
});
