// Each stated limit just past its edge, and each tool at ten times its usual size, through the built command with a small heap.
import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withCli } from "#support/cli";
import { serve } from "#support/servers";

const MB = 2 ** 20;
const node = ["--max-old-space-size=256"];
const call = (name, input) => [{ name, input }];
const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`);
const edit = (path, more) =>
  call("edit_file", { path, edits: [{ old_text: "a", new_text: "b", ...more }] });

test.each([
  ["an input", () => call("write_file", { path: "a", content: "a".repeat(32 * MB + 1) }), "32 MB"],
  ["nesting", () => call("glob", nested(65)), "64 levels"],
  ["a batch", () => Array(1001).fill({ name: "glob" }), "1,000 calls"],
  ["a path", () => call("read_file", { path: "a".repeat(4096) }), "4095 bytes"],
  [
    "a command",
    () => call("shell_exec", { command: `echo ${"a".repeat(120 * 1024 - 4)}` }),
    "120 KB",
  ],
  [
    "background processes",
    () => Array(17).fill(call("shell_exec", { command: "sleep 40", background: true })[0]),
    /(process: .*){16}\b16\b/s,
  ],
  [
    "a request body",
    () =>
      call("web_fetch", { url: "http://127.0.0.1:1", method: "POST", body: "a".repeat(MB + 1) }),
    "1 MB",
  ],
  ["a file to edit", () => edit("huge"), "64 MB"],
  ["replacements", () => edit("many", { replace_all: true }), "a million"],
  ["a pattern", () => call("grep", { pattern: "a".repeat(32 * 1024 + 1) }), "32 KB"],
  ["a glob", () => call("glob", { pattern: "*a".repeat(501) }), "1,000"],
  ["a glob's alternatives", () => call("glob", { pattern: "{a,b}".repeat(10) }), "1,000"],
  [
    "saved output",
    () => call("shell_exec", { command: `head -c ${64 * MB + 1} /dev/zero` }),
    "64 MB",
  ],
  ["a memory", () => call("memory_save", { content: "a".repeat(64 * 1024 + 1) }), "64 KB"],
  [
    "tags",
    () =>
      call("memory_save", { content: "a", tags: Array.from({ length: 257 }, (_, at) => `${at}`) }),
    "256 tags",
  ],
])("past the limit on %s, the answer names it", async (_what, calls, limit) => {
  const { yantra, ws } = withCli({ huge: "a", many: "a".repeat(1_000_001) });
  truncateSync(`${ws}/huge`, 64 * MB + 1);
  const env = { YANTRA__SANDBOX__MODE: "off", YANTRA__POLICY__HOSTS__ALLOW_PRIVATE: "127.0.0.1:1" };
  const { stdout, stderr } = await yantra(["batch", "-", "--json"], {
    node,
    env,
    stdin: JSON.stringify(calls()),
  });
  expect(stdout + stderr).toMatch(limit);
});

test.each([
  ["a config file", MB, ["tools", "--config"], "1 MB"],
  ["a line of an import", 16 * MB, ["memory", "import"], "16777216 bytes"],
  ["a batch file", 256 * MB, ["batch"], "256 MB"],
])(
  "past the limit on %s, the command exits with 2 and names it",
  async (_what, bytes, args, limit) => {
    const { yantra, ws } = withCli();
    writeFileSync(`${ws}/file`, Buffer.alloc(bytes + 1, "#"));
    expect(await yantra([...args, "file"], { node })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(limit),
    });
  },
);

test("each tool works at ten times its usual size", async () => {
  const lines = Array.from({ length: 20_000 }, (_, at) => `line ${at};\n`);
  const files = Object.fromEntries(
    Array.from({ length: 5000 }, (_, at) => [`d${at % 100}/f${at}.txt`, `needle ${at}\n`]),
  );
  const site = await serve((_request, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`<main>${"<p>Some words.</p>".repeat(50_000)}</main>`),
  );
  const edits = lines
    .slice(0, 100)
    .map((old_text) => ({ old_text, new_text: old_text.toUpperCase() }));
  const cases = [
    ["write_file", { path: "long", content: lines.join("") }, "wrote"],
    ["edit_file", { path: "long", edits }, "+LINE 0;"],
    ["read_file", { path: "long", limit: 20_000 }, "Continue with offset"],
    ["list_files", { path: ".", recursive: true }, "d99/f4999.txt"],
    ["glob", { pattern: "**/*.txt", limit: 10_000 }, "d99/f4999.txt"],
    ["grep", { pattern: "needle", limit: 2000 }, ":1:needle"],
    ["shell_exec", { command: "node -e \"console.log('x\\n'.repeat(5e6) + 'end')\"" }, "x\nend"],
    ["shell_exec", { command: "cat long long long long long", background: true }, "process: p1"],
    ["shell_process", { action: "read", id: "p1", wait_secs: 20 }, "output:"],
    ["web_fetch", { url: site.url }, "Some words.\n\nSome words."],
    ["memory_save", { content: lines.slice(0, 5000).join("") }, "Saved"],
    ["memory_search", { query: lines.slice(0, 500).join(""), top_k: 50 }, "line 4999;"],
  ];
  const stdin = JSON.stringify(cases.map(([name, input]) => ({ name, input })));
  const { stdout } = await withCli(files).yantra(["batch", "-", "--json"], {
    node,
    stdin,
    env: { YANTRA__POLICY__HOSTS__ALLOW_PRIVATE: site.host },
  });
  const results = JSON.parse(stdout);
  expect(
    cases.flatMap(([name, , wanted], at) =>
      results[at].output?.includes(wanted) ? [] : [name, results[at].error],
    ),
  ).toEqual([]);
});
