import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { CANARY } from "#support/folders";
import { withScripts } from "#support/scripts";
import { plainTool } from "#support/tools";

const read = (ws, path) => readFileSync(`${ws}/${path}`, "utf8");
const thirty = Object.fromEntries(
  Array.from({ length: 30 }, (_, at) => [`src/f${at}.js`, `export const a${at} = getUser();\n`]),
);

test("one script renames in 30 files, and one undo takes it all back", async () => {
  const { ws, script, journal } = await withScripts(thirty);
  const output = await script(`
    const { data } = await tools.grep({ pattern: "getUser", output: "files" });
    for (const path of data.paths as string[])
      await tools.edit_file({ path, edits: [{ old_text: "getUser", new_text: "loadUser" }] });
    return data.paths.length;`);
  expect(output).toBe("30");
  expect(read(ws, "src/f29.js")).toContain("loadUser");

  const entries = await journal.log();
  const parent = entries.at(-1);
  expect(parent).toMatchObject({ tool: "run_script", changed: { length: 30 } });
  expect(entries.slice(0, -1).map((it) => it.parentId)).toEqual(Array(31).fill(parent.id));
  await journal.undo();
  for (const [path, text] of Object.entries(thirty)) expect(read(ws, path)).toBe(text);
});

test.each([
  ['return "a\\0b é😀"', "a\0b é😀"],
  [
    'console.log("a", 1, { b: [2] }, null, undefined); console.error("c"); return [3]',
    'a 1 {"b":[2]} null undefined\nc\n[3]',
  ],
  ['console.log("only")', "only"],
  [
    'return { m: new Map([["a", 1n]]), s: new Set([1]), e: new Error("x") }',
    '{"m":{"a":"1"},"s":[1],"e":"Error: x"}',
  ],
  ["const a = {}; a.a = a; console.log(a)", "[circular reference]"],
  [
    "interface A { n: number }\nenum E { X = 4 }\nconst a: A = { n: E.X }; return a.n! // done",
    "4",
  ],
  ["return null", "null"],
  ['console.time("t"); console.log("%d of %s, 5%s", 1, "a"); console.assert(true)', "1 of a, 5%s"],
  ["async function main() {}", "(The script returned and logged nothing. It made 0 calls.)"],
  ["return Object.keys(tools).filter((it) => /grep|script/.test(it))", '["grep"]'],
])("%s gives %s", async (code, output) => {
  expect(await (await withScripts()).script(code)).toBe(output);
});

test("what it returns is its data", async () => {
  const { registry } = await withScripts();
  const result = await registry.execute(
    "run_script",
    { code: "return { a: [1] }" },
    { withData: true },
  );
  expect(result.data).toEqual({ value: { a: [1] } });
});

test("a script has no way out but its tools, and no memory of the last script", async () => {
  const { script, failure, outside } = await withScripts();
  const names = "process require fetch Buffer setTimeout WebAssembly std os scriptArgs left".split(
    " ",
  );
  await script("globalThis.left = 1");
  const code = `const outer = tools.grep.constructor("return globalThis")();
    return ${JSON.stringify(names)}.filter((name) => name in outer)`;
  expect(await script(code)).toBe("[]");
  expect((await failure('await import("node:fs")')).message).toContain("A script has only");
  const { message } = await failure(`return tools.read_file({ path: "${outside}/secret.txt" })`);
  expect(message).toContain("paths.outside_workspace");
  expect(message).not.toContain(CANARY);
});

test("a call that fails throws, with its code", async () => {
  const { script } = await withScripts();
  const output = await script(`
    const calls = [["read_file", { path: "../x" }], ["read_file", {}], ["readfile", {}], ["run_script", { code: "" }]];
    for (const [name, input] of calls) await tools[name](input).catch((e) => console.log(e.code, e.tool));`);
  expect(output).toBe(
    "denied read_file\ninvalid_input read_file\nunknown_tool readfile\ndenied run_script",
  );
});

describe("an error", () => {
  test("gives the line, the calls that took effect and what was logged", async () => {
    const { ws, failure, journal } = await withScripts({ "b.txt": "b\n" });
    const error = await failure(
      [
        "type T = string;",
        'await tools.write_file({ path: "a.txt", content: "a" });',
        'await tools.read_file({ path: "b.txt" }); console.log("half way");',
        'await tools.write_file({ path: "../c.txt", content: "c" });',
        'await tools.write_file({ path: "d.txt", content: "d" });',
      ].join("\n"),
    );
    const [first, ...rest] = error.message.split("\n");
    expect(first).toMatch(/^ToolError: denied: .*outside the workspace/);
    expect(rest).toEqual([
      'At line 4: await tools.write_file({ path: "../c.txt", content: "c" });',
      "Of its 3 calls, these took effect, and were not taken back:",
      "  write_file a.txt",
      "It logged:",
      "half way",
    ]);
    await journal.undo();
    expect(existsSync(`${ws}/a.txt`)).toBe(false);
  });

  test.each([
    ["1;\nconst a = ;", "invalid_input", "At line 2: const a = ;"],
    ["let a;\nlet a;", "invalid_input", "At line 2: let a;"],
    ["if (1) {\n2", "invalid_input", "At line 2: 2"],
    ['import fs from "fs";', "invalid_input", "with no import or export"],
    ["```js\nnull.x\n```", "failed", "At line 2: null.x"],
    ["function f() {\r\n  return null.x;\r\n}\r\nf();", "failed", "At line 2: return null.x;"],
    ['\nrequire("fs")', "failed", "A script has only"],
    ['const { data } = tools.glob({ pattern: "*" })', "failed", "Write await before it"],
    ['throw "plain"', "failed", "plain\nThe script made no call."],
    ["const f = () => f() + 1;\nf()", "failed", "stack overflow"],
    ['JSON.parse("[".repeat(1e6))', "failed", "stack"],
    ["await new Promise(() => {})", "failed", "nothing will settle"],
    ["const a = {}; a.a = a;\nawait tools.grep(a)", "failed", "At line 2"],
  ])("of %j is %s, and says: %s", async (code, errorCode, text) => {
    const error = await (await withScripts()).failure(code);
    expect(error.message).toContain(text);
    expect(error.code).toBe(errorCode);
  });

  test("in one change of a Promise.all keeps the later ones from starting", async () => {
    const { ws, failure } = await withScripts({ a: "x", b: "y", c: "x" });
    const { message } = await failure(`await Promise.all(["a", "b", "c"].map((path) =>
      tools.edit_file({ path, edits: [{ old_text: "x", new_text: "z" }] })))`);
    expect(message).toMatch(/not taken back:\n {2}edit_file a\nThese failed .*\n {2}edit_file b$/);
    expect(["a", "b", "c"].map((path) => read(ws, path))).toEqual(["z", "y", "x"]);
  });
});

test("calls that are not awaited still run in order, and their failures are told", async () => {
  const { ws, script } = await withScripts();
  const output = await script(`tools.write_file({ path: "../out", content: "" });
    for (const content of "abc") tools.write_file({ path: "log", content, append: true });
    await tools.read_file({ path: "log" });
    ["absent"].forEach(async (path) => { try { await tools.read_file({ path }); } catch {} });
    return "done";`);
  expect(read(ws, "log")).toBe("abc");
  expect(output.split("\n").filter((it) => /^(done|note)/.test(it))).toEqual([
    "done",
    expect.stringMatching(/^note: write_file \.\.\/out \(line 1\) failed.* denied: /),
  ]);
});

describe("an error that nothing awaits", () => {
  const write = 'await tools.write_file({ path: "a", content: "" })';
  test.each([
    [`async function main() { ${write};\nnull.x; }\nmain();`, "TypeError"],
    [`(async () => { ${write};\nawait tools.read_file({ path: "b" }); })()`, "ToolError"],
    [`[1, 2].forEach(async (n) => { ${write};\nthrow new Error(n); }); return "done"`, "Error: 1"],
    [`class A { static async run() { ${write};\nnull.x } } A.run().then(console.log)`, "TypeError"],
    [`${write}; tools.glob({ pattern: "*" }).then(() =>\nnull.x)`, "TypeError"],
    [`${write}; Promise.all([\ntools.read_file({ path: "b" })])`, "ToolError"],
    [`${write}; await new Promise(async (done) => {\nnull.x; done(); })`, "TypeError"],
  ])("fails the script: %j", async (code, start) => {
    const { message } = await (await withScripts()).failure(code);
    expect(message).toMatch(
      new RegExp(`^${start}.*\\nNothing awaited .*\\nAt line 2: .*\\n.*\\n  write_file a`),
    );
  });

  test.each([
    'const late = (async () => null.x)(); await tools.glob({ pattern: "*" }); try { await late } catch { return 1 }',
    "return (await Promise.allSettled([null].map(async ({ a }) => a))).length",
    "return Promise.any([(async () => null.x)(), (async () => 1)()])",
    "async function f(a) { var a; return a * arguments.length } return f(1)",
    "return f(3); async /* ( */ function f(n) // )\n{ return n > 1 ? f(n - 1) : n }",
    "class A { n() { return this.m } } class B extends A { m = 1; async n() { return super.n() } } return new B().n()",
    'return ({ async [String("async")]() { return 1 } }).async()',
    "const f = async a => async b => ({ n: a * b }); return (await (await f(1))(1)).n",
    "async function f(g = async () => 1) { return g() }async function h() { return f() } return h()",
    "async function* all() { yield 1 } for await (const n of all()) return n",
    "const f = async <T,>(a: T): Promise<T> => a; return Number(f(1) instanceof Promise)",
  ])("is not seen in %j", async (code) => {
    expect(await (await withScripts()).script(code)).toBe("1");
  });
});

test("a note on a change reaches the model, and so does a result that was cut", async () => {
  const { script } = await withScripts({ "a.json": "[1]\n", b: "", c: "" });
  const output = await script(`await tools.write_file({ path: "a.json", content: "[1" });
    return (await tools.glob({ pattern: "*", limit: 1 })).data.paths.length`);
  expect(output).toMatch(
    /^1\nnote: write_file a\.json \(line 1\): .*syntax.*\nnote: glob .*only a part/,
  );
});

describe("a script that reads a file and writes it back", () => {
  const code = `const { data } = await tools.read_file({ path: "f" });
    await tools.write_file({ path: "f", content: data.text.replace("old", "new") });`;
  const small = { tools: { max_output_bytes: 2000 } };

  test.each([
    ["many lines", `old\n${"line\n".repeat(30_000)}`],
    ["one long line", `old${"x".repeat(200_000)}`],
    ["mixed line endings, and none at the end", "old\r\nb\nc"],
    ["a replacement character of its own", "old \ufffd\r\n"],
    ["a byte order mark and CRLF", "\ufeffold\r\nb\r\n"],
  ])("loses nothing of %s", async (_, text) => {
    const { ws, script } = await withScripts({ f: text }, small);
    await script(code);
    expect(read(ws, "f") === text.replace("old", "new")).toBe(true);
  });

  test("is refused where a byte that is not text would be lost", async () => {
    const bytes = Buffer.concat([Buffer.from("é 語 old "), Buffer.from([0xff])]);
    const { ws, failure } = await withScripts({ f: bytes });
    expect((await failure(code)).message).toMatch(/bytes that are not text.*edit_file/);
    expect(readFileSync(`${ws}/f`)).toEqual(bytes);
  });

  test("is refused a file that it would get only a part of", async () => {
    const text = `old${`${"x".repeat(1023)}\n`.repeat(9000)}`;
    const { ws, failure } = await withScripts({ f: text });
    expect((await failure(code)).message).toContain("too large to read whole");
    expect(read(ws, "f") === text).toBe(true);
  });
});

test("a script's searches are not held to the limits that spare a model", async () => {
  const files = Object.fromEntries(Array.from({ length: 1100 }, (_, at) => [`d/${at}`, "hit\n"]));
  const { script } = await withScripts(files, { tools: { max_output_bytes: 2000 } });
  const output = await script(`return [(await tools.glob({ pattern: "d/*" })).data.paths.length,
    (await tools.grep({ pattern: "hit" })).data.lines.length]`);
  expect(output).toBe("[1100,1100]");
});

test("a script stops for an approval, and its clocks stand still meanwhile", async () => {
  const asked = [];
  const approve = async ({ input, parentId }) => {
    asked.push([input.path, typeof parentId]);
    if (input.path === "ask/yes") await setTimeout(5500);
    return input.path === "ask/yes";
  };
  const config = {
    policy: { paths: { ask: ["ask/**"] } },
    tools: { script: { timeout_secs: 5, max_compute_secs: 2 } },
  };
  const { ws, script } = await withScripts({}, config, { approve });
  const output = await script(`await tools.write_file({ path: "ask/yes", content: "1" });
    return tools.write_file({ path: "ask/no", content: "2" }).catch((error) => error.code)`);
  expect([output, read(ws, "ask/yes"), existsSync(`${ws}/ask/no`)]).toEqual(["denied", "1", false]);
  expect(asked).toEqual([
    ["ask/yes", "string"],
    ["ask/no", "string"],
  ]);
});

describe("what is offered:", () => {
  const write = 'await tools.write_file({ path: "a", content: "" })';
  test("nothing, unless the setting is on", async () => {
    const { registry } = await withScripts({}, { tools: { script: { enabled: false } } });
    expect(registry.schemas(["run_script", "find_tools"])).toEqual([]);
  });
  test("under the read-only profile, scripts that only read", async () => {
    const { script, failure } = await withScripts({ b: "b\n" }, { profile: "read-only" });
    expect(await script('return (await tools.read_file({ path: "b" })).data.text')).toBe("b\n");
    expect((await failure(write)).message).toContain("denied: write_file is not offered");
  });
  test("to an agent, only the tools on its list", async () => {
    const config = { agents: { a: { tools: ["run_script", "grep"] } } };
    const { failure } = await withScripts({}, config, { agent: "a" });
    expect((await failure(write)).message).toContain("agents.a.tools");
  });
  test("a program's own tool of the same name", async () => {
    const { script } = await withScripts(
      {},
      {},
      { tools: [plainTool("run_script", () => "mine")] },
    );
    expect(await script("return 1")).toBe("mine");
  });
});
