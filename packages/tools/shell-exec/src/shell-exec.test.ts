import { expect, test } from "vitest";
import { withTools } from "#support/tools";

const node = (script) => `node -e "${script}"`;

test.each([
  ["echo hello world", "exit_code: 0\nstdout:\nhello world\nstderr:\n"],
  ["printf abc", "exit_code: 0\nstdout:\nabc\nstderr:\n"],
  ["true", "exit_code: 0\nstdout:\nstderr:\n"],
  [node("console.error('bad'); process.exit(3)"), "exit_code: 3\nstdout:\nstderr:\nbad\n"],
  ["printf '10%%\\r50%%\\r100%%\\ndos\\r\\n'", "exit_code: 0\nstdout:\n100%\ndos\r\nstderr:\n"],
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

test.each([
  ["a signal", node("process.kill(process.pid, 'SIGSEGV')"), /^exit_code: 139\n.*note: .*SIGSEGV/s],
  [
    "binary data",
    "cat picture",
    /stdout:\n\(binary data, not shown: image\/png, \d+ bytes\)\nstderr:\n$/,
  ],
  [
    "binary data among text",
    "cat text noise text",
    /stdout:\ntext\n\(binary data.*\)\ntext\nstderr/,
  ],
  [
    "another encoding",
    "cat gbk",
    /stdout:\n编译失败，找不到指定的文件\n.*note: stdout is not UTF-8/s,
  ],
  [
    "a long progress bar",
    node("for (let n = 0; n <= 20000; n++) process.stdout.write('\\\\rstep ' + n + ' [####  ]')"),
    /stdout:\nstep 20000 \[#### {2}\]\nstderr:\n$/,
  ],
])("%s is shown as a person would want it", async (_, command, expected) => {
  const { output } = await withTools({
    picture: Buffer.concat([
      Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
      Buffer.alloc(300),
    ]),
    noise: Buffer.from([...Array.from({ length: 5000 }, (_, at) => (at * 37) % 256), 0, 10]),
    text: "text\n",
    gbk: Buffer.from("b1e0d2ebcaa7b0dca3acd5d2b2bbb5bdd6b8b6a8b5c4cec4bcfe0a", "hex"),
  });
  expect(await output("shell_exec", { command })).toMatch(expected);
});

test("the description and the refusals fit the settings", async () => {
  const describedBy = ({ registry }) => registry.schemas(["shell_exec"])[0].description;
  const plain = await withTools();
  expect(describedBy(plain)).toMatch(/no pipe.*use cwd/);
  for (const command of ["ls | wc", "rm a", "./build.sh"])
    expect((await plain.error("shell_exec", { command })).message).toContain("yantra init");
  expect((await plain.error("shell_exec", { command: "sudo ls" })).message).not.toContain(
    "yantra init",
  );
  const free = await withTools(
    {},
    {
      profile: "autonomous",
      sandbox: { mode: "external" },
      tools: { shell: { keep_state: true } },
    },
  );
  expect(describedBy(free)).not.toMatch(/pipe|use cwd/i);
});
