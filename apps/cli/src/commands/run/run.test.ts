import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BIN, endProcess, withCli } from "#support/cli";
import { CANARY } from "#support/folders";
import { calling, withModel } from "#support/model";
import { isAlive, LINGER, lingeringPid, needLinux } from "#support/processes";

/** Each way to a provider: its settings and variables, and what its requests must look like. */
const PROVIDERS = {
  "OpenAI's Responses": {
    env: (url) => ({
      YANTRA__MODEL: "openai/gpt-5",
      OPENAI_API_KEY: "key",
      OPENAI_BASE_URL: `${url}/v1`,
    }),
    request: { url: "/v1/responses", headers: { authorization: "Bearer key" } },
    body: {
      store: false,
      include: ["reasoning.encrypted_content"],
      tools: expect.arrayContaining([expect.objectContaining({ name: "grep", strict: false })]),
    },
    pairs: ({ input }) =>
      ["function_call", "function_call_output"].map((type) =>
        input.filter((it) => it.type === type).map((it) => it.call_id),
      ),
  },
  "Chat Completions": {
    env: (url) => ({
      YANTRA__MODEL: "local/org/m",
      YANTRA__PROVIDERS__LOCAL__TYPE: "openai",
      YANTRA__PROVIDERS__LOCAL__BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: "not for it",
    }),
    request: {
      url: "/v1/chat/completions",
      headers: expect.not.objectContaining({ authorization: expect.anything() }),
    },
    body: { model: "org/m", stream: true },
    pairs: ({ messages }) => [
      messages.flatMap((it) => it.tool_calls ?? []).map((it) => it.id),
      messages.flatMap((it) => it.tool_call_id ?? []),
    ],
  },
  Anthropic: {
    env: (url) => ({
      YANTRA__MODEL: "anthropic/claude-sonnet-5",
      YANTRA__PROVIDERS__ANTHROPIC__BASE_URL: url,
      ANTHROPIC_API_KEY: "key",
    }),
    request: { url: "/v1/messages", headers: { "x-api-key": "key" } },
    body: {
      model: "claude-sonnet-5",
      tools: expect.arrayContaining([
        expect.objectContaining({ name: "grep", input_schema: expect.any(Object) }),
      ]),
    },
    pairs: ({ messages }) =>
      ["id", "tool_use_id"].map((key) =>
        messages.flatMap((it) => it.content).flatMap((block) => block[key] ?? []),
      ),
  },
  Gemini: {
    env: (url) => ({
      YANTRA__MODEL: "gemini/g",
      YANTRA__PROVIDERS__GEMINI__BASE_URL: url,
      GEMINI_API_KEY: "key",
    }),
    request: {
      url: "/v1beta/models/g:streamGenerateContent?alt=sse",
      headers: { "x-goog-api-key": "key" },
    },
    body: { tools: [{ functionDeclarations: expect.any(Array) }] },
    pairs: ({ contents }) =>
      ["functionCall", "functionResponse"].map((key) =>
        contents.flatMap((it) => it.parts).flatMap((part) => part[key]?.name ?? []),
      ),
  },
};

async function setUp(replies, files = {}, provider = PROVIDERS["Chat Completions"], more = {}) {
  const [cli, model] = [withCli(files), await withModel(replies)];
  const env = { ...provider.env(model.url), ...more };
  const start = (args, options) => cli.start(["run", ...args], { env, ...options });
  return {
    ...cli,
    model,
    start,
    run: (...args) => start(...args).done,
    fullEnv: { ...cli.env, ...env },
  };
}
const UNCONFINED = { YANTRA__SANDBOX__MODE: "off" };

describe.each(Object.entries(PROVIDERS))("with %s", (_name, provider) => {
  test("a failing test is found, mended, run and remembered, and the change undone", async () => {
    const sum = "export const sum = (a, b) => a - b;\n";
    const files = {
      "sum.mjs": sum,
      "sum.test.mjs":
        'import assert from "node:assert";\nimport { sum } from "./sum.mjs";\nassert.equal(sum(1, 2), 3);\n',
      "AGENTS.md": "Keep arrow functions.\n",
    };
    const runTests = ["shell_exec", { command: "node --test" }];
    const { run, yantra, ws, model } = await setUp(
      [
        { ...calling(runTests, ["grep", { pattern: "const sum" }]), content: "Looking." },
        calling(
          ["edit_file", { path: "sum.mjs", edits: [{ old_text: "a - b", new_text: "a + b" }] }],
          runTests,
        ),
        calling(["memory_save", { content: "Tests run with node --test" }]),
        {
          content: "Mended.",
          usage: {
            prompt_tokens: 1200,
            completion_tokens: 7,
            input_tokens: 1200,
            output_tokens: 7,
            promptTokenCount: 1200,
            candidatesTokenCount: 7,
          },
        },
      ],
      files,
      provider,
    );
    const { code, stdout, stderr } = await run(["Make", "the tests pass"]);
    expect({ code, stdout }).toEqual({ code: 0, stdout: "Mended.\n" });
    expect(stderr).toMatch(
      /Looking\.\n(warning: .*\n)?✗ shell_exec command="node --test" \(exit 1, [\d.]+ m?s\)\n( {2}.*\n)+✓ grep .*\n✓ edit_file .*\n {2}@@.*\n {2}-.*a - b;\n {2}\+.*a \+ b;\n✓ shell_exec \S+ \S+ \(\d/,
    );
    expect(stderr).toMatch(/4 turns; [\d,]{5,} tokens in, \d+ out\.\nChanged: sum\.mjs\n/);

    for (const request of model.requests) expect(request).toMatchObject(provider.request);
    const last = model.bodies().at(-1);
    expect(last).toMatchObject(provider.body);
    const [calls, results] = provider.pairs(last);
    expect([calls.length, results]).toEqual([5, calls]);
    for (const text of [
      ws,
      "strict profile",
      "Keep arrow functions.",
      "Make the tests pass",
      "exit_code: 1",
      "sum.mjs:1:",
      "exit_code: 0",
    ])
      expect(model.requests.at(-1).body).toContain(text);

    expect((await yantra(["memory", "search", "tests"])).stdout).toContain("node --test");
    expect((await yantra(/To undo: yantra (.*)/.exec(stderr)[1].split(" "))).code).toBe(0);
    expect(readFileSync(`${ws}/sum.mjs`, "utf8")).toBe(sum);
  });
});

test.each([
  [[], {}, /No model is chosen\. Give --model/],
  [["--model", "gpt-5"], {}, /"gpt-5" names no known provider/],
  [["--model", "anthropic/m"], {}, /ANTHROPIC_API_KEY, which is not set/],
  [["--model", "x/m"], { YANTRA__PROVIDERS__X__API_KEY_ENV: "K" }, /\[providers\.x\] needs a type/],
  [
    ["--model", "gemini/m"],
    { GEMINI_API_KEY: "a\nb" },
    /^error: GEMINI_API_KEY holds a line break/,
  ],
  [["--model", "gemini/m", "--resume"], { GEMINI_API_KEY: "k" }, /no conversation to resume/],
])("%j exits with 2, and says what to supply", async (args, env, message) => {
  expect(await withCli().yantra(["run", "Go.", ...args], { env })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("piped input joins the task, and --json gives the events", async () => {
  const { run, model } = await setUp([
    calling(["write_file", { path: "a", content: "" }]),
    "Done.",
  ]);
  expect((await run([])).code).toBe(2);
  const { stdout, stderr } = await run(["Explain:", "--json"], { stdin: "a log\n" });
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([events.map(({ type }) => type), stderr]).toEqual([
    ["start", "tool_call", "tool_result", "text", "end"],
    "",
  ]);
  expect(events.at(-1)).toMatchObject({ outcome: "answered", text: "Done.", changed: ["a"] });
  expect(model.bodies()[0].messages[1].content).toBe("Explain:\n\na log");
});

test("an agent has its own prompt, tools, model and turn limit", async () => {
  const toml =
    '[agents.a]\ntools = ["list_files"]\nsystem_prompt = "You review."\nmax_turns = 1\nmodel = "local/other"';
  const { run, model } = await setUp([calling(["write_file", { path: "a", content: "" }])], {
    "c.toml": toml,
  });
  const { code, stdout, stderr } = await run(["Go.", "--agent", "a", "--config", "c.toml"]);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /✗ write_file.*\n {2}denied: .*\nerror: .*limit of 1 turn.*max_turns.*--resume run-\w+ --config c\.toml --agent a\n/s,
  );
  expect(model.bodies()).toMatchObject([
    {
      model: "other",
      tools: [{ function: { name: "list_files" } }],
      messages: [{ content: expect.stringMatching(/^You review\./) }, {}],
    },
  ]);
});

test("an AGENTS.md that leads out of the workspace is not sent, and the model's words stay text", async () => {
  const { run, model, ws, outside } = await setUp(["\x1b[2JHello"]);
  symlinkSync(`${outside}/secret.txt`, `${ws}/AGENTS.md`);
  expect((await run(["Go."])).stderr).not.toContain("\x1b");
  expect(model.requests[0].body).not.toContain(CANARY.trim());
});

test("after a kill in mid-turn, a resume repeats no call, and replays the signature", async () => {
  const first = {
    ...calling(
      ["write_file", { path: "log", content: "x", append: true }],
      ["shell_exec", { command: LINGER }],
    ),
    reasoning: "Hm.",
    reasoningSignature: "c2ln",
  };
  const { start, run, model, ws } = await setUp(
    [first, "Done.", "Again."],
    {},
    PROVIDERS.Anthropic,
    UNCONFINED,
  );
  const { child, done } = start(["Go."]);
  const pid = await lingeringPid(ws);
  child.kill("SIGKILL");
  process.kill(pid, "SIGKILL");
  await done;
  expect(await run(["--resume"])).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(readFileSync(`${ws}/log`, "utf8")).toBe("x");
  const [, reply, results] = model.bodies()[1].messages;
  expect(reply.content[0]).toEqual({ type: "thinking", thinking: "Hm.", signature: "c2ln" });
  expect(results.content.map((it) => it.content)).toEqual([
    expect.stringMatching(/^(wrote|appended)/i),
    expect.stringContaining("may or may not have taken effect"),
  ]);
  expect((await run(["--resume"])).code).toBe(2);
  expect((await run(["--resume", "Once more."])).stdout).toBe("Again.\n");
  expect(model.bodies()[2].messages).toHaveLength(5);
});

test("an edit shows its diff, clipped, and nothing of a denied file", async () => {
  const long = Array.from({ length: 100 }, (_, at) => `row ${at}\n`).join("");
  const patch = "*** Begin Patch\n*** Update File: a\n@@\n-two\n+three\n*** End Patch";
  const { toolCalls } = calling(
    ["write_file", { path: "a", content: "two\n\x1b[2J\n" }],
    ["apply_patch", { patch }],
    ["write_file", { path: "long", content: long }],
    ["write_file", { path: "key", content: "new-secret" }],
    ["apply_patch", { patch: "*** Begin Patch\n*** Add File: key\n+new-secret\n*** End Patch" }],
  );
  const { run, yantra } = await setUp(
    // Some servers give every call one id.
    [{ toolCalls: toolCalls.map((it) => ({ ...it, id: "same" })) }, "Done."],
    { a: "one\n", key: "old-secret", "yantra.toml": 'policy.paths.deny = ["key"]' },
  );
  const { stdout, stderr } = await run(["Go."]);
  expect(stdout).toBe("Done.\n");
  expect(stderr).toMatch(
    /✓ write_file path=a .*\n {2}@@.*\n {2}-one\n {2}\+two\n {2}\+\\u001b\[2J\n/,
  );
  expect(stderr).toMatch(/✓ apply_patch .*\n {2}--- a\/a\n.*\n.*\n {2}-two\n {2}\+three\n/);
  expect(stderr).toContain("✗ write_file path=key");
  expect(stderr).not.toMatch(/secret|row 99/);
  const [, id] = /\+row 22\n {2}… 77 more lines: yantra diff (\w+)\n/.exec(stderr);
  expect((await yantra(["diff", id])).stdout).toContain("+row 99");
});

test("a failed command shows the end of both its streams, and one that succeeds shows none", async () => {
  const { run } = await setUp(
    [calling(...["3", "0"].map((it) => ["shell_exec", { command: `node t.cjs ${it}` }])), "Done."],
    {
      "t.cjs": `for (let n = 1; n <= 50; n++) console.log("out", n);
        console.error("\\x1b[31mbroken\\x1b[0m");
        process.exitCode = process.argv[2];`,
    },
    undefined,
    UNCONFINED,
  );
  expect((await run(["Go."])).stderr).toMatch(
    /✗ shell_exec .*\(exit 3, .*\n {2}… 41 earlier lines\n( {2}out \d+\n){8} {2}out 50\n {2}broken\n✓ shell_exec .*\nDone/,
  );
});

test("Ctrl-C stops the turn and its command", async () => {
  const { start, ws } = await setUp(
    [calling(["shell_exec", { command: LINGER }])],
    {},
    undefined,
    UNCONFINED,
  );
  const { child, done } = start(["Go."]);
  const pid = await lingeringPid(ws);
  child.kill("SIGINT");
  expect(await done).toMatchObject({
    code: 130,
    stderr: expect.stringMatching(/Stopped\..*To go on: yantra run --resume run-/s),
  });
  expect(isAlive(pid)).toBe(false);
});

test("on a terminal it is a conversation, with approvals in place, that outlasts Ctrl-C", async (context) => {
  needLinux(context);
  const replies = [
    async () => {
      // Typed before the question, so it must not be taken for the answer.
      await type(/Asking/, "n\r\x1a");
      // Nothing is echoed, but the Ctrl-Z after it resets the terminal's modes.
      await vi.waitFor(() => expect(screen).toContain("\x1b[?2004h"), 20_000);
      return calling(["write_file", { path: "a", content: "new" }]);
    },
    "Written.",
    calling(["shell_exec", { command: LINGER }]),
    "Still here.",
  ];
  const { ws, fullEnv, model } = await setUp(replies, {}, undefined, UNCONFINED);
  writeFileSync(`${ws}/yantra.toml`, 'policy.paths.ask = ["a"]');
  const terminal = spawn("script", ["-qefc", `exec ${process.execPath} ${BIN} run`, "/dev/null"], {
    cwd: ws,
    env: fullEnv,
  });
  onTestFinished(() => endProcess(terminal));
  let screen = "";
  terminal.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  async function type(after, keys) {
    await vi.waitFor(() => expect(screen).toMatch(after), 20_000);
    screen = "";
    terminal.stdin.write(keys);
  }
  await type(/leaves.*>/s, "Write\rit.\r");
  await type(/Allow\?/, "y\r");
  await type(/Written\..*>/s, "Wait.\r");
  const pid = await lingeringPid(ws);
  terminal.stdin.write("\x03");
  await type(/Stopped\..*>/s, "Hello?\r");
  expect(isAlive(pid)).toBe(false);
  await type(/Still here\..*>/s, "\x04");
  expect((await once(terminal, "exit"))[0]).toBe(0);
  expect(readFileSync(`${ws}/a`, "utf8")).toBe("new");
  expect(
    model
      .bodies()[3]
      .messages.filter(({ role }) => role === "user")
      .map((it) => it.content),
  ).toEqual(["Write\nit.", "Wait.", "Hello?"]);
});

test("no other command loads the agent or a provider's client", async () => {
  const hook = `data:text/javascript,import { register } from "node:module"; register("data:text/javascript," + encodeURIComponent('import { writeSync } from "node:fs"; export function load(url, context, next) { writeSync(2, url + " "); return next(url, context); }'));`;
  const { yantra, run } = await setUp(["Done."], { a: "" });
  const loadsAgent = ({ stderr }) =>
    stderr.match(/file:\S+/g).some((url) => /doStream/.test(readFileSync(new URL(url), "utf8")));
  const node = ["--import", hook];
  expect(loadsAgent(await run(["Go."], { node }))).toBe(true);
  for (const args of [["call", "read_file", "path=a"], ["mcp"], ["tools", "--format", "openai"]])
    expect(loadsAgent(await yantra(args, { node }))).toBe(false);
});
