import { statSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { needLinux } from "#support/processes";
import { isRunning, needSandbox, uniqueSeconds } from "#support/sandbox";
import { withTools } from "#support/tools";

describe.each(["off", "require"])("with the sandbox mode %s", (mode) => {
  async function withShell(context, options) {
    if (mode === "require") await needSandbox(context);
    const tools = await withTools(
      {},
      { sandbox: { mode }, tools: { shell: { allow_operators: true } } },
      options,
    );
    return {
      ...tools,
      start: async (command, more) =>
        /^process: (\w+)\n/.exec(
          await tools.output("shell_exec", { command, background: true, ...more }),
        )[1],
      act: (action, id, more) => tools.output("shell_process", { action, id, ...more }),
    };
  }

  test("takes input, gives only new output, and reports the end", async (context) => {
    const { start, act } = await withShell(context);
    const id = await start("head -n 1; head -n 1 >&2; false");
    expect(await act("read", id)).toBe("process: p1\nstate: running\noutput:\n");
    expect(await act("write", id, { input: "\x1b[31mone\x1b[0m\n", wait_secs: 20 })).toBe(
      "process: p1\nstate: running\noutput:\none\n",
    );
    expect(await act("list")).toBe("p1 running: head -n 1; head -n 1 >&2; false\n");
    expect(await act("write", id, { input: "two\n", wait_secs: 20 })).toContain("output:\ntwo\n");
    expect(await act("read", id, { wait_secs: 20 })).toBe(
      "process: p1\nstate: exited\nexit_code: 1\noutput:\n",
    );
  });

  test("stop asks first, and ends all of its processes", async (context) => {
    needLinux(context);
    const { start, act } = await withShell(context);
    const seconds = uniqueSeconds();
    const id = await start(
      `sleep ${seconds} & node -e 'process.on("SIGTERM", () => console.log("asked")); setInterval(() => {}, 1e3); console.log("up") // ${seconds}'`,
    );
    await act("read", id, { wait_secs: 20 });
    expect(await act("stop", id)).toMatch(/state: exited/);
    expect(isRunning(seconds)).toBe(false);
  });

  test("keeps only the latest of endless output, and says so", async (context) => {
    const { start, act } = await withShell(context);
    const id = await start(`awk 'BEGIN { for (n = 1; n <= 1000000; n++) print n }'`);
    await vi.waitFor(async () => expect(await act("list")).toContain("exited 0"), {
      timeout: 30_000,
    });
    let page = await act("read", id);
    expect(page).toMatch(/earlier bytes were dropped.*more bytes are waiting.*1000000/s);
    while (page.includes("waiting")) page = await act("read", id);
    expect(page).toMatch(/\n1000000\n$/);
  });

  test("a start gives its first output, and so does the next read", async (context) => {
    const { output, act } = await withShell(context);
    await output("shell_exec", { command: "true" });
    const first = await output("shell_exec", { command: "echo up; sleep 60", background: true });
    expect(first).toMatch(/^process: p1\n.*\noutput:\nup\n$/);
    expect(await act("read", "p1", { until_text: "up" })).toBe(
      "process: p1\nstate: running\noutput:\nup\n",
    );
  });

  test("one call waits for some text or for the end, and says if that did not come", async (context) => {
    const { start, act } = await withShell(context);
    const id = await start(
      "echo one; head -n 1; sleep 0.3; printf tw; sleep 0.2; echo o; head -n 1; sleep 0.3; echo {1..50} | xargs -n 1 echo",
    );
    expect(await act("write", id, { input: "\n", until_text: "two" })).toMatch(
      /running\noutput:\none\n\ntwo\n$/,
    );
    expect(await act("read", id, { until_exit: true, wait_secs: 0.1 })).toContain(
      "note: it did not end in that time",
    );
    expect(await act("write", id, { input: "\n", until_text: "never", tail: 2 })).toMatch(
      /exit_code: 0\noutput:\n49\n50\nnote: .*\nnote: the text "never" did not come\./,
    );
  });

  test.for(["stop", "read"])(
    "%s gives the end of a long output, and saves it all",
    async (action, context) => {
      const { start, act, output, ws } = await withShell(context);
      const id = await start(
        "awk 'BEGIN { for (n = 1; n <= 400000; n++) print n }'; touch done; sleep 60",
      );
      await vi.waitFor(() => statSync(`${ws}/done`), { timeout: 30_000 });
      const report = await act(action, id, action === "read" ? { until_text: "400000" } : {});
      expect(report).toContain("\n400000\nnote:");
      const path = /yantra-output:\w+/.exec(report)[0];
      expect(await output("grep", { path, pattern: "^(1|200000|400000)$" })).toMatch(
        /:1:1\n.*:200000:200000\n.*:400000:400000/,
      );
    },
  );

  test("interrupt and close_input need no terminal", async (context) => {
    const { start, act } = await withShell(context);
    const [sleeping, counting] = [await start("echo up; sleep 60"), await start("wc -c")];
    await act("read", sleeping, { until_text: "up" });
    expect(await act("interrupt", sleeping, { until_exit: true })).toMatch(
      /exit_code: 130.*SIGINT/s,
    );
    await act("write", counting, { input: "abc" });
    expect(await act("close_input", counting, { until_exit: true })).toMatch(
      /exit_code: 0\noutput:\n *3\n/,
    );
  });

  test("a session has 16 at most, and sees only its own", async (context) => {
    const { registry, start, act, error } = await withShell(context);
    for (let count = 0; count < 16; count++) await start("echo up; sleep 60");
    expect((await error("shell_exec", { command: "true", background: true })).message).toContain(
      "16",
    );
    const other = await registry.execute(
      "shell_process",
      { action: "stop", id: "p1" },
      { sessionId: "other" },
    );
    expect(other.error.message).toContain("no process");
    await act("stop", "p1");
    expect(await start("true")).toBe("p17");
  });

  test("a foreground command's output streams as progress, without escape codes", async (context) => {
    const { registry } = await withShell(context);
    const messages = [];
    const command = "printf '\\033[1mfirst\\033]0;title\\007\\n'; sleep 0.5; echo second";
    const { output } = await registry.execute(
      "shell_exec",
      { command },
      { onProgress: (it) => messages.push(it.message) },
    );
    expect([output, messages.filter(Boolean).join("\n")]).toEqual([
      "exit_code: 0\nstdout:\nfirst\nsecond\nstderr:\n",
      "first\nsecond",
    ]);
  });

  test("one that runs outside the sandbox takes no input", async (context) => {
    const { start, error } = await withShell(context, { approve: () => true });
    const id = await start("node", { outside_sandbox: true });
    expect((await error("shell_process", { action: "write", id, input: "1\n" })).message).toContain(
      "only its command was approved",
    );
  });
});

test.each([{ action: "read" }, { action: "write", id: "p1" }, { action: "kill" }])(
  "%j is invalid",
  async (input) => {
    const { error } = await withTools();
    expect((await error("shell_process", input)).code).toBe("invalid_input");
  },
);
