import { describe, expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { plainTool } from "#support/tools";
import { createRegistry } from "./index.js";

function registryOf(tools, options = {}) {
  const registry = createRegistry({ workspace: makeFolders().ws, ...options });
  tools.forEach(registry.register);
  return registry;
}
const named = (...names) => names.map((name) => plainTool(name, () => name));
const namesOf = (declarations) => declarations.map(({ name }) => name);
const withProperty = (a) => ({ parameters: { type: "object", properties: { a } } });

describe("set-up mistakes throw", () => {
  test("a duplicate name, a missing workspace, a bad limit, an unknown name in a subset", () => {
    expect(() => registryOf(named("a", "a"))).toThrow('"a" is already registered');
    expect(() => createRegistry({ workspace: `${makeFolders().ws}/no` })).toThrow("not a folder");
    expect(() => registryOf([]).setMaxOutputBytes(0)).toThrow("above 0");
    expect(() => registryOf(named("a")).subset(["b"])).toThrow('no tool named "b"');
  });

  test.each([
    [{ name: "has space" }, "a name is"],
    [{ apiVersion: 2 }, "apiVersion is 2"],
    [{ safetyTier: "safe" }, "safetyTier"],
    [{ timeoutMs: 0 }, "timeoutMs"],
    [{ execute: undefined }, "execute"],
    [{ parameters: { type: "string" } }, 'type "object"'],
    [withProperty({ type: "text" }), "unknown type"],
    [withProperty("string"), "no schema"],
    [withProperty({ type: "string", required: true }), 'array for "required"'],
    [withProperty({ pattern: "(" }), "invalid pattern"],
    [withProperty({ $ref: "#/$defs/none" }), "not in it"],
  ])("a tool with %j", (fault, message) => {
    expect(() => registryOf([plainTool("t", String, fault)])).toThrow(message);
  });
});

test("schemas gives all, some or none", () => {
  const registry = registryOf(named("a", "b"));
  expect(registry.schemas(["b", "absent"])).toEqual([
    { name: "b", description: "A test tool.", parameters: { type: "object" } },
  ]);
  expect(namesOf(registry.schemas())).toEqual(["a", "b"]);
  expect(registry.schemas([])).toEqual([]);
});

test("a subset is enforced at execution, and cannot be widened", async () => {
  const subset = registryOf(named("a", "b")).subset(["a"], "b is for grown-ups");
  expect(await subset.execute("a")).toEqual({ ok: true, output: "a", truncated: false });
  expect((await subset.execute("b")).error).toEqual({
    code: "denied",
    message: "b is not offered here: b is for grown-ups. Available tools: a.",
  });
  expect(await subset.check("b")).toMatchObject({ verdict: "deny", rule: "not_offered" });
  expect(namesOf(subset.subset(["a", "b"]).schemas())).toEqual(["a"]);
});

test("an unknown tool's error lists the real ones", async () => {
  expect(
    await registryOf(named("read_file", "other")).execute("readfile", {}, { id: "7" }),
  ).toEqual({
    id: "7",
    ok: false,
    error: {
      code: "unknown_tool",
      message:
        'There is no tool named "readfile". Did you mean "read_file"? Available tools: read_file, other.',
    },
  });
});

test.each([
  [() => JSON.parse("null").x, "failed", /^Cannot read properties of null \(reading 'x'\)$/],
  [() => Promise.reject("plain text"), "failed", /^plain text$/],
  [() => Promise.reject(undefined), "failed", /^undefined$/],
  [() => Promise.reject({ name: "ToolError", code: "denied", message: "no" }), "denied", /^no$/],
  [() => 42, "failed", /neither a string nor/],
  [() => {}, "failed", /neither a string nor/],
])("a tool that does %s gives a result", async (execute, code, message) => {
  const { error } = await registryOf([plainTool("t", execute)]).execute("t");
  expect(error).toEqual({ code, message: expect.stringMatching(message) });
});

test("output is cut at 128 KB on a line, or at the limit that is set", async () => {
  const line = `${"x".repeat(99)}\n`;
  const registry = registryOf([plainTool("t", () => line.repeat(2000))]);
  const cut = (lines) =>
    expect.stringMatching(
      `^(${line}){${lines}}... .output truncated.\nAll of it is in yantra-output:\\w+ .* offset=${lines + 1}.$`,
    );
  expect(await registry.execute("t")).toEqual({ ok: true, output: cut(1310), truncated: true });
  registry.setMaxOutputBytes(250);
  expect((await registry.execute("t")).output).toEqual(cut(2));
});

test("images pass, and half a surrogate pair does not", async () => {
  const images = [{ mediaType: "image/png", data: "AAAA" }];
  const registry = registryOf([plainTool("t", () => ({ text: "a\ud83d", images }))]);
  expect(await registry.execute("t")).toEqual({
    ok: true,
    output: "a\uFFFD",
    truncated: false,
    images,
  });
});

test("progress starts with tool_execution, and is not sent for a refused call", async () => {
  const registry = registryOf([plainTool("t", (_input, ctx) => String(ctx.progress("half")))]);
  const onProgress = vi.fn();
  await registry.executeAll(
    [
      { name: "t", input: "{" },
      { id: "1", name: "t" },
    ],
    { onProgress, sessionId: "s" },
  );
  expect(onProgress.mock.calls.flat()).toEqual([
    { kind: "tool_execution", tool: "t", id: "1", sessionId: "s" },
    { kind: "progress", tool: "t", id: "1", sessionId: "s", message: "half" },
  ]);
});

test("observers are awaited around a call, and hear of refusals", async () => {
  const log = [];
  const note = (text) => new Promise((done) => setTimeout(() => done(log.push(text))));
  const observer = {
    before: (call) => note(`before ${call.name} ${call.decision.verdict}`),
    after: (call, result) => note(`after ${call.name} ${result.error?.code ?? "ok"}`),
  };
  const registry = registryOf([plainTool("t", () => String(log.push("run")))], {
    observers: [observer],
  });
  await registry.executeAll([{ name: "t" }, { name: "other" }]);
  expect(log).toEqual(["before t allow", "run", "after t ok", "after other unknown_tool"]);
});

test("a listener that throws leaves the result as it is, and is reported", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const fault = () => Promise.reject(new Error("broken"));
  const registry = registryOf(named("a"), { observers: [{ after: fault }] });
  expect((await registry.execute("a", {}, { onProgress: fault })).ok).toBe(true);
  expect(warn.mock.calls.map(([text]) => text)).toEqual([
    "onProgress failed: broken",
    "An observer failed: broken",
  ]);
  warn.mockRestore();
});

test("a session's state lasts between its calls, and is disposed at the close", async () => {
  const dispose = vi.fn();
  const count = (_input, { session }) => String(++session.state("n", () => ({ n: 0 }), dispose).n);
  const registry = registryOf([plainTool("t", count)]);
  const counts = [];
  for (const sessionId of ["a", "a", "b"])
    counts.push((await registry.execute("t", {}, { sessionId })).output);
  expect(counts).toEqual(["1", "2", "1"]);
  await registry.close();
  expect(dispose.mock.calls.flat()).toEqual([{ n: 2 }, { n: 1 }]);
  expect((await registry.execute("t")).error.code).toBe("cancelled");
});

test("a batch of 1,000 runs, and none of a longer one does", async () => {
  const execute = vi.fn(() => "");
  const registry = registryOf([plainTool("t", execute)]);
  const refused = await registry.executeAll(Array(1001).fill({ name: "t" }));
  expect(refused.filter(({ error }) => error.message.includes("1,000"))).toHaveLength(1001);
  await registry.executeAll(Array(1000).fill({ name: "t" }), {
    signal: new AbortController().signal,
  });
  expect(execute).toHaveBeenCalledTimes(1000);
});

test("an observer that hangs does not keep a call from being cancelled", async () => {
  const abort = new AbortController();
  const registry = registryOf(named("a"), {
    observers: [{ before: () => new Promise(() => abort.abort()) }],
  });
  expect((await registry.execute("a", {}, { signal: abort.signal })).error.code).toBe("cancelled");
});
