import { expect, test } from "vitest";
import { withTools } from "#support/tools";

const node = (script) => `node -e "${script}"`;

test.each([
  ["echo hello world", "exit_code: 0\nstdout:\nhello world\nstderr:\n"],
  ["printf abc", "exit_code: 0\nstdout:\nabc\nstderr:\n"],
  ["true", "exit_code: 0\nstdout:\nstderr:\n"],
  [node("console.error('bad'); process.exit(3)"), "exit_code: 3\nstdout:\nstderr:\nbad\n"],
  [node("process.kill(process.pid, 'SIGKILL')"), "exit_code: 137\nstdout:\nstderr:\n"],
  ["grep -E 'a\\|b;>' f", "exit_code: 0\nstdout:\na|b;>\nstderr:\n"],
  ["TZ=UTC date +%Z", "exit_code: 0\nstdout:\nUTC\nstderr:\n"],
])("%s gives %j", async (command, expected) => {
  const { output } = await withTools({ f: "a|b;>\nother\n" });
  expect(await output("shell_exec", { command })).toBe(expected);
});

test.each([30, 700, 100_000])(
  "%i lines on both streams fit the limit, with their start and end",
  async (count) => {
    const { registry } = await withTools({}, { tools: { max_output_bytes: 600 } });
    const command = node(
      `for (let n = 1; n <= ${count}; n++) { console.log('outgoing é', n); console.error('erroneous', n) }`,
    );
    const { output, truncated } = await registry.execute("shell_exec", { command });
    expect(truncated).toBe(true);
    expect(Buffer.byteLength(output)).toBeLessThanOrEqual(600);
    expect(output).toMatch(/^exit_code: 0\nstdout:\noutgoing é 1\n/);
    expect(output).toContain(`\noutgoing é ${count}\nstderr:\nerroneous 1\n`);
    expect(output.endsWith(`\nerroneous ${count}\n`)).toBe(true);
    expect(output.split("\n... [output truncated]\n")).toHaveLength(3);
  },
);

test("output that fits is whole, however it is shared between the streams", async () => {
  const { registry } = await withTools({}, { tools: { max_output_bytes: 600 } });
  const result = await registry.execute("shell_exec", {
    command: node("console.log('x'.repeat(550))"),
  });
  expect(result).toEqual({
    ok: true,
    truncated: false,
    output: `exit_code: 0\nstdout:\n${"x".repeat(550)}\nstderr:\n`,
  });
});

test("the time limit comes from the settings, and a call may ask for up to 600 s", async () => {
  const { output, error } = await withTools({}, { tools: { shell: { timeout_secs: 1 } } });
  expect((await error("shell_exec", { command: "sleep 40" })).code).toBe("timeout");
  expect(await output("shell_exec", { command: "sleep 1.2", timeout_secs: 600 })).toMatch(
    /^exit_code: 0/,
  );
  expect((await error("shell_exec", { command: "true", timeout_secs: 601 })).code).toBe(
    "invalid_input",
  );
});

test("a command at the size limit runs", async () => {
  const { output } = await withTools();
  expect(await output("shell_exec", { command: "true ".padEnd(120 * 1024, "x") })).toMatch(
    /^exit_code: 0/,
  );
});
