import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { parentTool, plainTool, withTools } from "#support/tools";

const config = { policy: { paths: { ask: ["*.txt"] } }, tools: { shell: { ask: ["echo"] } } };
const WRITE = { path: "a.txt", content: "new\n" };

async function store(registry, name, input, sessionId?) {
  const { pending } = await registry.check(name, input, { sessionId, withPending: true });
  return pending && JSON.parse(JSON.stringify(pending));
}

const resume = (registry, pending, answer = "once", reason?) =>
  registry.execute(pending.tool, pending.input, {
    sessionId: pending.sessionId,
    answered: { pending, answer, reason },
  });

async function reopen(workspace, settings = config) {
  const { registry, close } = await createRuntime({ workspace, config: settings });
  onTestFinished(close);
  return registry;
}

const CHANGED = { error: { code: "denied", message: expect.stringContaining("have changed") } };

test("a pending approval runs nothing, tells nobody, and can be answered in another registry", async () => {
  const [approve, after, onEvent] = [vi.fn(), vi.fn(), vi.fn()];
  const options = { approve, observers: [{ after, onEvent }] };
  const { registry, ws } = await withTools({ "a.txt": "old\n" }, config, options);
  const pending = await store(registry, "write_file", WRITE, "s");
  expect(pending).toEqual({
    version: 1,
    tool: "write_file",
    input: WRITE,
    sessionId: "s",
    effects: [{ kind: "write", path: "a.txt" }],
    rule: "paths.ask",
    reason: expect.any(String),
    preview: 'write "a.txt"\n@@ -1,1 +1,1 @@\n-old\n+new',
    isRepeatable: true,
    fingerprint: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect([approve, after, onEvent].flatMap((it) => it.mock.calls)).toEqual([]);
  expect(fs.readFileSync(`${ws}/a.txt`, "utf8")).toBe("old\n");

  const later = (await reopen(ws)).subset(["write_file"]);
  expect(await resume(later, pending)).toMatchObject({ ok: true });
  expect(fs.readFileSync(`${ws}/a.txt`, "utf8")).toBe("new\n");
  expect(await resume(later, pending)).toMatchObject(CHANGED);
});

test("what version 1 hashes stays the same, since users have it stored", async () => {
  const { registry, ws } = await withTools({ "a.txt": "old\n" }, config);
  const sha = (text) => createHash("sha256").update(text).digest("hex");
  const { fingerprint, preview } = await store(registry, "write_file", WRITE);
  const input = { content: "new\n", path: "a.txt" };
  const facts = ["write_file", input, input, "paths.ask", preview];
  const effects = [{ kind: "write", path: "a.txt" }];
  const places = [[`${ws}/a.txt`, false, sha("old\n")]];
  expect(fingerprint).toBe(sha(JSON.stringify([ws, facts, effects, places])));
});

test("a call that is allowed, denied or malformed has no pending approval", async () => {
  const { registry } = await withTools({}, config);
  const check = (name, input) => registry.check(name, input, { withPending: true });
  for (const [name, input] of [
    ["write_file", { path: "a.md", content: "" }],
    ["read_file", { path: "../ws-other/secret.txt" }],
    ["write_file", {}],
    ["nothing", {}],
  ])
    expect(await check(name, input)).toEqual(await registry.check(name, input));
});

test.each([
  ["the text that was shown", "old\n", (ws) => fs.writeFileSync(`${ws}/a.txt`, "other\n")],
  [
    "only line endings, which no diff shows",
    "old\n",
    (ws) => fs.writeFileSync(`${ws}/a.txt`, "old\r\n"),
  ],
  [
    "a binary file",
    Buffer.from([0, 1, 2]),
    (ws) => fs.writeFileSync(`${ws}/a.txt`, Buffer.from([0, 1, 3])),
  ],
  [
    "where the path leads",
    "old\n",
    (ws) => {
      fs.renameSync(`${ws}/a.txt`, `${ws}/b.txt`);
      fs.symlinkSync("b.txt", `${ws}/a.txt`);
    },
  ],
])("a yes is refused after a change to %s", async (_what, content, change) => {
  const { registry, ws } = await withTools({ "a.txt": content }, config);
  const pending = await store(registry, "write_file", WRITE);
  change(ws);
  const before = fs.readFileSync(`${ws}/a.txt`);
  expect(await resume(registry, pending, "session")).toMatchObject(CHANGED);
  expect(fs.readFileSync(`${ws}/a.txt`)).toEqual(before);
  expect(await store(registry, "write_file", WRITE)).toBeDefined();
});

test("a yes is refused for another input, preview, workspace or rule", async () => {
  const hidden = plainTool("hidden", () => "ran", {
    effects: () => [{ kind: "read", path: "a.txt" }],
    preview: () => "the same for all",
  });
  const { registry, ws } = await withTools({}, config, { tools: [hidden] });
  const vague = await store(registry, "hidden", { to: "me" });
  expect(await resume(registry, { ...vague, input: { to: "all" } })).toMatchObject(CHANGED);
  expect(await resume(registry, { ...vague, preview: "harmless" })).toMatchObject(CHANGED);
  const pending = await store(registry, "write_file", WRITE);
  expect(await resume((await withTools({}, config)).registry, pending)).toMatchObject(CHANGED);
  expect(await resume(await reopen(ws, {}), pending)).toMatchObject(CHANGED);
});

test("a store may reorder the keys of the input", async () => {
  const { registry } = await withTools({ "a.txt": "1\n" }, config);
  const pending = await store(registry, "read_file", { path: "a.txt", limit: "1" });
  const input = { limit: "1", path: "a.txt" };
  expect(await resume(registry, { ...pending, input })).toMatchObject({ ok: true });
});

test("both the question and the check wait for the session's earlier calls", async () => {
  const { registry } = await withTools({ "a.txt": "old\n" }, config, { approve: () => true });
  void registry.execute("write_file", { path: "a.txt", content: "first\n" });
  const pending = await store(registry, "write_file", WRITE);
  expect(pending.preview).toContain("-first");
  void registry.execute("write_file", { path: "a.txt", content: "second\n" });
  expect(await resume(registry, pending)).toMatchObject(CHANGED);
});

test("a no carries its reason, and holds even where the call is now allowed", async () => {
  const { registry, ws } = await withTools({}, config);
  const pending = await store(registry, "write_file", WRITE);
  const { error } = await resume(await reopen(ws, {}), pending, "no", "Use b.md.");
  expect(error).toEqual({ code: "denied", message: expect.stringContaining('said: "Use b.md."') });
  expect(fs.existsSync(`${ws}/a.txt`)).toBe(false);
});

test("a deny rule and a subset win over a yes", async () => {
  const { registry, ws } = await withTools({}, config);
  const pending = await store(registry, "write_file", WRITE);
  const strict = await reopen(ws, { policy: { paths: { deny: ["a.txt"] } } });
  expect((await resume(strict, pending)).error.message).toContain("paths.deny");
  expect((await resume(registry.subset([]), pending)).error.message).toContain("not offered");
});

test("once can be replayed while nothing changes, and only session spares later questions", async () => {
  const { registry } = await withTools({ "a.txt": "1\n" }, config);
  const ask = (sessionId) => store(registry, "read_file", { path: "a.txt" }, sessionId);
  const pending = await ask("s");
  expect([(await resume(registry, pending)).ok, (await resume(registry, pending)).ok]).toEqual([
    true,
    true,
  ]);
  expect(await ask("s")).toEqual(pending);
  await resume(registry, pending, "session");
  expect([await ask("s"), (await ask("other")).tool]).toEqual([undefined, "read_file"]);
});

test("a yes does not cover a child call, even one that is the same as its parent", async () => {
  const again = parentTool(
    "again",
    async (input, { tools }) => JSON.stringify(await tools.execute("again", input)),
    {
      effects: () => [
        { kind: "use", service: "tools" },
        { kind: "read", path: "a.txt" },
      ],
    },
  );
  const { registry } = await withTools({}, config, { tools: [again] });
  const { output } = await resume(registry, await store(registry, "again", {}));
  expect(JSON.parse(output).error.message).toContain("nobody here to ask");
});

test("an answer that is malformed, too new or given to a batch runs nothing", async () => {
  const { registry, ws } = await withTools({}, config, { approve: () => true });
  const pending = await store(registry, "write_file", WRITE);
  for (const [answered, words] of [
    [null, "whole object"],
    [{ pending: JSON.stringify(pending), answer: "once" }, "whole object"],
    [{ pending: { ...pending, version: 2 }, answer: "once" }, "version 2"],
    [{ pending, answer: true }, '"answer" must be'],
  ]) {
    const { error } = await registry.execute("write_file", WRITE, { answered });
    expect(error).toEqual({ code: "invalid_input", message: expect.stringContaining(words) });
  }
  const answered = { pending, answer: "once" };
  const [result] = await registry.executeAll([{ name: "write_file", input: WRITE }], { answered });
  expect(result.error.message).toContain("for one call");
  expect(fs.existsSync(`${ws}/a.txt`)).toBe(false);
});
