import { expect, test, vi } from "vitest";
import { withJournal } from "#support/journal";
import { plainTool, withTools } from "#support/tools";

const ASKING = { policy: { paths: { ask: ["asked"] } } };

test("one id names a call in its events, its approval, its context and the journal", async () => {
  const [events, observed, approve] = [[], [], vi.fn(() => true)];
  function work(_, { callId, progress }) {
    progress("half");
    return callId;
  }
  const tools = [plainTool("work", work, { effects: () => [{ kind: "read", path: "asked" }] })];
  const observers = [{ onEvent: (event) => observed.push(event) }];
  const { registry, journal } = await withJournal({}, ASKING, { tools, approve, observers });
  const { output: callId } = await registry.execute(
    "work",
    {},
    { id: "mine", onEvent: (event) => events.push(event) },
  );

  expect(callId).toMatch(/^[\da-f]{12}$/);
  const kinds = ["queued", "asked", "started", "progress", "ended"];
  expect(events).toMatchObject(
    kinds.map((kind) => ({ kind, callId, id: "mine", tool: "work", sessionId: "default" })),
  );
  expect(observed).toEqual(events);
  expect(approve.mock.calls).toMatchObject([[{ callId }]]);
  expect(await journal.log()).toMatchObject([{ id: callId }]);
});

test("a refused call is queued and ends, and a listener that throws changes nothing", async () => {
  const { registry } = await withTools({ a: "a" });
  const kinds = [];
  await registry.execute("nothing", {}, { onEvent: ({ kind }) => kinds.push(kind) });
  expect(kinds).toEqual(["queued", "ended"]);
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  expect(
    (await registry.execute("read_file", { path: "a" }, { onEvent: expect.unreachable })).ok,
  ).toBe(true);
  expect(warning).toHaveBeenCalled();
  warning.mockRestore();
});

test("no key of a tool's state leads to what Yantra keeps for the session", async () => {
  const names = ["approved", "seen-files", "shells", "output"];
  const keys = names.flatMap((name) => [name, `yantra:${name}`, `yantra ${name}`]);
  const pry = plainTool("pry", (_, { session }) =>
    keys.map((key) => session.state(key, () => "fresh")).join(),
  );
  const approve = vi.fn(() => "session");
  const { output } = await withTools(
    { asked: "a" },
    { ...ASKING, sandbox: { mode: "off" } },
    { tools: [pry], approve },
  );
  await output("read_file", { path: "asked" });
  await output("shell_exec", { command: "ls" });
  expect(await output("pry")).toBe(keys.map(() => "fresh").join());
  await output("read_file", { path: "asked" });
  expect(approve).toHaveBeenCalledOnce();
});

test("others get a turn during a batch of calls that never wait", async () => {
  let [done, doneWhenHeard] = [0, undefined];
  function spin() {
    for (const until = performance.now() + 1; performance.now() < until; );
    return String(++done);
  }
  const { registry } = await withTools({}, {}, { tools: [plainTool("spin", spin)] });
  setImmediate(() => {
    doneWhenHeard = done;
  });
  await registry.executeAll(Array(200).fill({ name: "spin" }));
  expect(doneWhenHeard).toBeLessThan(100);
});

test("an input of very many values is repaired, refused or cancelled like any other", async () => {
  const parameters = {
    type: "object",
    properties: { list: { type: "array", items: { type: "integer" } } },
    additionalProperties: false,
  };
  const sum = plainTool("sum", ({ list }) => String(list.reduce((a, b) => a + b)), { parameters });
  const { registry, output, error } = await withTools({}, {}, { tools: [sum] });
  const list = Array(20_000).fill(1);
  expect(await output("sum", { list })).toBe("20000");
  expect(await output("sum", JSON.stringify({ list: [...list, "5"] }))).toBe("20005");
  const unknown = Object.fromEntries(list.map((_, at) => [`k${at}`, 1]));
  expect(await error("sum", unknown)).toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining('"k0" is not expected'),
  });
  const stop = new AbortController();
  setImmediate(() => stop.abort());
  expect((await registry.execute("sum", { list }, { signal: stop.signal })).error.code).toBe(
    "cancelled",
  );
});
