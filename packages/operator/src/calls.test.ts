import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collectEvents, eventually, operatorOn, startedCall } from "#support/operator";
import { parentTool, plainTool, withTools } from "#support/tools";

/** `wait` reports its input's `say`, and then what the test gives to `say`, until it is stopped. */
async function working(files = {}, config = {}, observers = []) {
  const voice = {};
  const wait = plainTool("wait", (input, ctx) => {
    voice.say = ctx.progress;
    if (input.say) ctx.progress(input.say);
    return new Promise(() => {});
  });
  const parent = parentTool(
    "parent",
    async (_, ctx) => (await ctx.tools.execute("wait")).error.code,
  );
  const tools = await withTools(files, config, { tools: [wait, parent], observers });
  return { ...tools, voice };
}

const ids = (calls) => calls.map(({ id }) => id);

test("an operator that comes late sees what runs and is queued, with masked input and the output so far", async () => {
  const { registry, ws, voice } = await working();
  const result = registry.execute("wait", { say: "first", token: "hunter2" });
  const queued = registry.execute("write_file", { path: "a", content: "" });
  await eventually(() => expect(voice.say).toBeDefined());

  const operator = await operatorOn(ws);
  const calls = await eventually(async () => {
    const found = await operator.calls();
    expect(found).toHaveLength(2);
    return found;
  });
  const running = calls.find(({ tool }) => tool === "wait");
  expect(running).toMatchObject({ outcome: "running", state: "started", input: { token: "***" } });
  expect(calls.find((it) => it !== running)).toMatchObject({ state: "queued", verdict: null });
  expect(await operator.sessions()).toMatchObject([{ id: "default", calls: 0, running: 2 }]);
  voice.say("second");
  expect((await operator.call(running.id)).output).toBe("first\nsecond");

  await operator.cancel(running.id);
  expect([await result, await queued]).toMatchObject([
    { error: { code: "cancelled" } },
    { ok: true },
  ]);
  expect(await operator.call(running.id)).toMatchObject({ outcome: "cancelled" });
  await expect(operator.cancel(running.id)).rejects.toMatchObject({ code: "not_running" });
  await expect(operator.cancel("nothing")).rejects.toMatchObject({ code: "not_found" });
});

test("a child call names its parent, and can be stopped alone", async () => {
  const { registry, ws, voice } = await working();
  const [operator, result] = [await operatorOn(ws), registry.execute("parent")];
  await eventually(async () => expect(voice.say && (await operator.calls())).toHaveLength(2));
  const [[child], [parent]] = [
    await operator.calls({ tool: "wait" }),
    await operator.calls({ tool: "parent" }),
  ];
  expect(child.parentId).toBe(parent.id);
  await operator.cancel(child.id);
  expect(await result).toMatchObject({ ok: true, output: "cancelled" });
});

test("events tell of each call's end once, and of nothing about it afterwards", async () => {
  const { registry, ws, voice } = await working({ a: "text" });
  const operator = await operatorOn(ws);
  const events = await collectEvents(operator);
  void registry.execute("wait", {}, { sessionId: "slow" });
  const { id } = await startedCall(operator);
  voice.say("hello");
  await eventually(() => expect(events).toContainEqual({ type: "output", id, text: "hello" }));
  for (let round = 0; round < 300; round++)
    await registry.execute(
      ...(round % 3
        ? ["read_file", { path: "a" }]
        : ["write_file", { path: "b", content: `${round}` }]),
    );
  await operator.cancel(id);
  await eventually(() => expect(events.at(-1).call).toMatchObject({ id, outcome: "cancelled" }));

  const ended = new Set();
  for (const event of events.slice(1)) {
    expect(event.type).not.toBe("gone");
    expect(ended).not.toContain(event.call?.id ?? event.id);
    if (event.call && event.call.outcome !== "running") ended.add(event.call.id);
  }
  expect([...ended].reverse()).toEqual(ids(await operator.calls({ limit: 1000 })));
  expect(ended.size).toBe(301);
});

test("with the journal off, a call is seen while it runs and is then gone", async () => {
  const config = { journal: { enabled: false } };
  const { registry, ws } = await working({}, config);
  const operator = await operatorOn(ws, { config });
  const events = await collectEvents(operator);
  void registry.execute("wait");
  const { id } = await startedCall(operator);
  await operator.cancel(id);
  await eventually(() => expect(events.at(-1)).toEqual({ type: "gone", id }));
  expect(await operator.status()).toEqual({ workspace: ws, hasJournal: false, hasMemory: true });
});

test("pages go from the running calls into the log, with no call twice or left out", async () => {
  const { registry, ws } = await working({ "Käse.txt": "x" });
  const operator = await operatorOn(ws);
  for (let at = 0; at < 7; at++)
    await registry.execute("read_file", { path: at % 2 ? "Käse.txt" : "../out" });
  for (const sessionId of "abc") void registry.execute("wait", {}, { sessionId });
  await eventually(async () =>
    expect(await operator.calls({ outcome: "running" })).toHaveLength(3),
  );

  const paged = [];
  for (let page = await operator.calls({ limit: 2 }); page.length > 0; ) {
    paged.push(...page);
    page = await operator.calls({ limit: 2, before: page.at(-1).id });
  }
  expect(ids(paged)).toEqual(ids(await operator.calls()));
  expect(paged).toHaveLength(10);
  expect(await operator.calls({ search: "KÄSE" })).toHaveLength(3);
  expect(await operator.calls({ outcome: "error" })).toHaveLength(4);
  expect(await operator.calls({ sessionId: "b" })).toMatchObject([{ tool: "wait" }]);
  await expect(operator.calls({ before: "nothing" })).rejects.toMatchObject({ code: "not_found" });
});

test("an undo does what its dry run showed or nothing, and marks its entries until a redo", async () => {
  const { output, ws } = await working({ a: "one\n" });
  const operator = await operatorOn(ws);
  await output("write_file", { path: "a", content: "two\n" });
  const stale = await operator.undo({ sessionId: "default", dryRun: true });
  await output("write_file", { path: "new/b", content: "b\n" });
  await expect(
    operator.undo({ sessionId: "default", fingerprint: stale.fingerprint }),
  ).rejects.toMatchObject({ code: "plan_changed" });
  expect(readFileSync(`${ws}/a`, "utf8")).toBe("two\n");

  const undone = async () =>
    (await operator.calls({ tool: "write_file" })).map((it) => it.isUndone);
  const { fingerprint } = await operator.undo({ sessionId: "default", dryRun: true });
  await operator.undo({ sessionId: "default", fingerprint });
  expect([readFileSync(`${ws}/a`, "utf8"), await undone()]).toEqual(["one\n", [true, true]]);
  await operator.redo();
  expect(await undone()).toEqual([undefined, undefined]);

  writeFileSync(`${ws}/a`, "the user's\n");
  await expect(operator.undo({ sessionId: "default", dryRun: true })).rejects.toMatchObject({
    code: "conflict",
    paths: ["a"],
  });
});

test("a diff comes by file, and leaves out what is too long until that file is asked for", async () => {
  const { output, ws, journal } = await working({ a: "one\n" });
  const operator = await operatorOn(ws);
  await output("read_file", { path: "a" });
  expect((await operator.diff({ sessionId: "default" })).files).toEqual([]);
  await output("write_file", { path: "a", content: "two\n" });
  await output("write_file", { path: "big/log", content: `${"x".repeat(99)}\n`.repeat(30_000) });

  const [, { id }] = await operator.calls();
  expect((await operator.diff({ id })).text).toBe((await journal.diff({ id })).text);
  const { files, text } = await operator.diff({ sessionId: "default" });
  expect(files).toEqual([
    {
      path: "a",
      action: "change",
      hunks: "@@ -1,1 +1,1 @@\n-one\n+two\n",
      lines: { added: 1, removed: 1 },
      notes: [],
    },
    { path: "big/", action: "create", notes: ["created folder big"] },
    {
      path: "big/log",
      action: "create",
      isLeftOut: true,
      lines: { added: 30_000, removed: 0 },
      notes: [],
    },
  ]);
  expect(text).toMatch(/big\/log\n\(left out, since the diff is long\)\n$/);
  const alone = await operator.diff({ sessionId: "default", path: "big/log" });
  expect(alone.files.map(({ hunks }) => hunks.length > 3_000_000)).toEqual([true]);
  await expect(operator.diff({ id: "nothing" })).rejects.toMatchObject({ code: "not_found" });
});

test("of many reports the end is kept, and one that is not text is passed over", async () => {
  const { registry, ws, voice } = await working();
  const operator = await operatorOn(ws);
  void registry.execute("wait");
  const { id } = await startedCall(operator);
  voice.say(42);
  const rows = Array.from({ length: 50_000 }, (_, at) => `€ ${at}`);
  for (const row of rows) voice.say(row);
  expect((await operator.call(id)).output).toBe(rows.join("\n").slice(-64 * 1024));
});

/** Keeps each call of the session `held` from ending until `release`. */
function holding() {
  const released = new AbortController();
  const observer = {
    after: ({ sessionId }) => sessionId === "held" && once(released.signal, "abort"),
  };
  return { observer, release: () => released.abort() };
}

test("what is meant for a denied file is not shown while its call is queued, or is ending", async () => {
  const { observer, release } = holding();
  const config = { policy: { paths: { deny: ["vault"] } } };
  const { registry, ws } = await working({}, config, [observer]);
  const input = { path: "vault", content: "hunter2" };
  void registry.execute("wait");
  void registry.execute("write_file", input);
  void registry.execute("write_file", input, { sessionId: "held" });
  const operator = await operatorOn(ws);
  const writes = await eventually(async () => {
    const found = await operator.calls({ tool: "write_file" });
    expect(found).toHaveLength(2);
    return found;
  });
  release();
  expect(writes.map((it) => it.input)).toEqual([{ path: "vault" }, { path: "vault" }]);
});

test("a call whose name or input cannot be read is listed without it", async () => {
  const { observer, release } = holding();
  const { registry, ws } = await working({}, { journal: { enabled: false } }, [observer]);
  const input = {
    get path() {
      throw new Error("Unreadable.");
    },
  };
  void registry.execute("wait");
  void registry.execute(JSON.parse('{ "toString": 1 }'));
  void registry.execute("read_file", input, { sessionId: "held" });
  const operator = await operatorOn(ws);
  await eventually(async () => expect(await operator.calls()).toHaveLength(3)).finally(release);
});

test("in a burst of queued calls, none is said to be gone before its entry has come", async () => {
  const { registry, ws } = await working({ a: "text" });
  const operator = await operatorOn(ws);
  const events = await collectEvents(operator);
  void registry.execute("wait");
  const { id } = await startedCall(operator);
  for (let at = 0; at < 2000; at++) void registry.execute("read_file", { path: "a" });
  await operator.cancel(id);
  await eventually(() =>
    expect(events.filter(({ call }) => call?.outcome === "ok")).toHaveLength(2000),
  );
  expect(events.filter(({ type }) => type === "gone").length).toBe(0);
});

test("a Stop that comes after the work is done is refused", async () => {
  let release;
  const after = () =>
    new Promise((resolve) => {
      release = resolve;
    });
  const { registry, ws } = await withTools({}, {}, { observers: [{ after }] });
  const [operator, result] = [
    await operatorOn(ws),
    registry.execute("write_file", { path: "a", content: "" }),
  ];
  await eventually(() => expect(release).toBeDefined());
  const stopping = operator.cancel((await startedCall(operator)).id).finally(release);
  await expect(stopping).rejects.toMatchObject({ code: "not_running" });
  expect((await result).ok).toBe(true);
});
