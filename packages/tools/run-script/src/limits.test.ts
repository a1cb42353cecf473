import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { withScripts } from "#support/scripts";
import { plainTool } from "#support/tools";
import { createRunScript } from "./run-script.js";

const limited = (script, options) => withScripts({}, { tools: { script } }, options);

test.each([
  ["a loop", "let n = 0;\nfor (;;) n++;"],
  ["a loop that catches", "for (;;) try { for (;;); } catch {}"],
  ["a loop of promises", "for (;;) try { await (async () => { await 0; })(); } catch {}"],
  ["a slow built-in function", '"a".repeat(2e7).indexOf("a".repeat(1e7) + "b")'],
  ["a pattern that backtracks", '/(a+)+b/.test("a".repeat(60))'],
  ["a value that never finishes showing", "return { toJSON() { for (;;); } }"],
])("%s is stopped at the limit on computing, and the next script runs", async (_, code) => {
  const { script, failure } = await limited({ max_compute_secs: 1 });
  expect(await failure(code)).toMatchObject({
    code: "timeout",
    message: expect.stringContaining("tools.script.max_compute_secs"),
  });
  expect(await script("return 1")).toBe("1");
});

test("a script that is stopped in a loop is told the line, and what it logged", async () => {
  const { failure } = await limited({ max_compute_secs: 1 });
  const { message } = await failure('console.log("before");\nfor (;;) Math.abs(1);');
  expect(message).toMatch(/At or after line 2: .*\n.*\nIt logged:\nbefore$/);
});

test.each([
  ["strings", 'const all = []; for (;;) all.push("x".repeat(1e6) + all.length);'],
  ["small objects", "let list; for (;;) list = { list, more: [1, 2, 3] };"],
  ["one buffer", "new Uint8Array(400e6).fill(1)"],
  [
    "a script that catches",
    "const all = []; for (;;) try { all.push(new ArrayBuffer(1e6)); } catch {}",
  ],
  [
    "inputs that wait",
    'const content = "x".repeat(1e6); for (;;) tools.write_file({ path: "a", content });',
  ],
])("memory for %s runs out at the limit", async (_, code) => {
  const { failure } = await limited({ max_memory_mb: 32, max_compute_secs: 50 });
  expect((await failure(code)).message).toContain("32 MB (tools.script.max_memory_mb)");
});

test("results that a script keeps count against its memory", async () => {
  const tools = [plainTool("big", () => "x".repeat(5e6))];
  const { failure, script } = await limited({ max_memory_mb: 64 }, { tools });
  expect((await failure("const all = []; for (;;) all.push(await tools.big())")).message).toContain(
    "out of memory",
  );
  expect(
    await script(
      "let n = 0; for (let i = 0; i < 20; i++) n += (await tools.big()).output.length; return n",
    ),
  ).toBe("100000000");
});

test.each([
  ["awaited", "for (;;) await tools.count();", 5],
  ["caught", "for (;;) try { await tools.count(); } catch {}", 5],
  ["never awaited", "for (;;) tools.count();", 0],
])("calls that are %s stop at the limit", async (_, code, expected) => {
  let count = 0;
  const { failure } = await limited(
    { max_calls: 5 },
    { tools: [plainTool("count", () => `${++count}`)] },
  );
  expect((await failure(code)).message).toContain("over 5 calls (tools.script.max_calls)");
  expect(count).toBe(expected);
});

test("long output is cut and saved like any tool's, and endless output ends the script", async () => {
  const { registry, failure } = await limited({});
  const long = await registry.execute("run_script", { code: 'return "line\\n".repeat(5e6)' });
  expect(long).toMatchObject({
    ok: true,
    truncated: true,
    output: expect.stringContaining("yantra-output:"),
  });
  const { message } = await failure('for (;;) try { console.log("x".repeat(999)); } catch {}');
  expect(message).toMatch(/^The script logged over 4 MB.*\nAt line 1/);
  expect(Math.max(message.length, long.output.length)).toBeLessThan(140_000);
});

test("the notes on a long output are not cut off with it", async () => {
  const { script } = await limited({});
  const output = await script('tools.read_file({ path: "absent" }); return "line\\n".repeat(1e6)');
  expect(output.slice(0, 400)).toMatch(
    /^note: only the first 4 MB.*\nnote: read_file absent .*\nline\n/,
  );
});

test("an input that is too large is not sent", async () => {
  const { ws, failure } = await limited({});
  const { message } = await failure(
    'await tools.write_file({ path: "a", content: "x".repeat(2e7) })',
  );
  expect([message, existsSync(`${ws}/a`)]).toEqual([expect.stringContaining("16 MB"), false]);
});

test.each(["timeout", "cancelled"])(
  "after %s, the error says where the script was and what it had done",
  async (code) => {
    let isHanging = false;
    const hang = plainTool("hang", (_, { signal }) => {
      isHanging = true;
      return new Promise((resolve) => signal.addEventListener("abort", () => resolve("")));
    });
    const { ws, registry } = await limited(
      { timeout_secs: code === "timeout" ? 5 : 600 },
      { tools: [hang] },
    );
    const controller = new AbortController();
    const script = `await tools.write_file({ path: "a", content: "" });
    await tools.hang().catch(() => {});
    await tools.write_file({ path: "b", content: "" });`;
    const running = registry.execute("run_script", { code: script }, { signal: controller.signal });
    await vi.waitFor(() => expect(isHanging).toBe(true), { timeout: 30_000 });
    if (code === "cancelled") controller.abort();
    const { error } = await running;
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/At line 2: .*\n.*took effect.*\n {2}write_file a\n.*\n {2}hang/);
    expect(existsSync(`${ws}/b`)).toBe(false);
  },
);

test("a script that tampers with its surroundings passes no limit", async () => {
  const { failure } = await limited({ max_calls: 2 });
  const { message } = await failure(`JSON.stringify = JSON.parse = String.prototype.slice = () => 7;
    Map.prototype.set = Error = Promise.prototype.then = function () {};
    for (;;) tools.glob({ pattern: "*" });`);
  expect(message).toContain("over 2 calls");
});

test("a limit that is out of range is refused", () => {
  expect(() => createRunScript({ maxMemoryMb: 1 })).toThrow("from 32 to 2048");
  expect(() => createRunScript({ maxCalls: 0 })).toThrow("above 0");
});
