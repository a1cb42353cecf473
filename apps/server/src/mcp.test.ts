import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clientOf, TOKEN, withServer } from "#support/http";
import { scripted } from "#support/mounts";
import { ASK_LOCKS, eventually, nextQuestion, operatorOn } from "#support/operator";
import { isAlive, LINGER, lingeringPid } from "#support/processes";

async function connect(url, mode, { headers, elicit } = {}) {
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), {
    requestInit: { headers: { authorization: `Bearer ${TOKEN}`, ...headers } },
  });
  const client = new Client(
    { name: "test", version: "0" },
    { versionNegotiation: { mode }, capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) client.setRequestHandler("elicitation/create", elicit);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input, options) =>
    (await client.callTool({ name, arguments: input }, options)).content[0].text;
  return { client, transport, call };
}
const UNCONFINED = { sandbox: { mode: "off" } };
const ended = (pid) => vi.waitFor(() => expect(isAlive(pid)).toBe(false), 15_000);

function fakeIntervals() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
}

const beatUntil = (isDone) =>
  vi.waitUntil(() => vi.advanceTimersByTime(10_000) && isDone(), 15_000);

describe.each([
  ["2025-11-25", "legacy"],
  ["2026-07-28", { pin: "2026-07-28" }],
])("a client of revision %s", (revision, mode) => {
  test("lists and calls, with progress, in the session that it names", async () => {
    const server = await withServer({}, UNCONFINED);
    const { client, call } = await connect(server.url, mode, {
      headers: { "yantra-session": "mine" },
    });
    expect([
      client.getNegotiatedProtocolVersion(),
      (await client.listTools()).tools.length,
    ]).toEqual([revision, 14]);
    const progress = [];
    await call(
      "shell_exec",
      { command: "sleep 40", background: true },
      { onprogress: (it) => progress.push(it) },
    );
    expect(progress).not.toEqual([]);
    expect(
      (await server.call("shell_process", { action: "list" }, { session: "mine" })).output,
    ).toContain("sleep 40");
    expect((await server.call("shell_process", { action: "list" })).output).not.toContain(
      "sleep 40",
    );
  });

  test("is asked for approval", async () => {
    const { url } = await withServer({ a: "1" }, { policy: { paths: { ask: ["a"] } } });
    const answers = ["accept", "decline"];
    const { call } = await connect(url, mode, {
      elicit: () => ({ action: answers.shift(), content: {} }),
    });
    expect([
      await call("read_file", { path: "a" }),
      await call("read_file", { path: "a" }),
    ]).toEqual(["     1\t1\n", expect.stringMatching(/^denied/)]);
  });

  test("leaves to the operator a form that it cancels at once, but not one that it declines", async () => {
    const { url, ws } = await withServer({}, ASK_LOCKS);
    const elicit = vi.fn(() => ({ action: "cancel" }));
    const { call } = await connect(url, mode, { elicit });
    const write = () => call("write_file", { path: "a.lock", content: "" });
    expect(await write()).toMatch(/^denied/);

    const operator = await operatorOn(ws);
    // Stopped, so that a slow machine does not pass for a person.
    const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    const result = write();
    await eventually(async () => expect((await nextQuestion(operator)).expiresAt).toBeDefined());
    clock.mockRestore();
    await operator.answer((await nextQuestion(operator)).id, { answer: "once" });
    expect(await result).toMatch(/^wrote/);

    elicit.mockReturnValue({ action: "decline" });
    expect(await write()).toMatch(/^denied/);
  });

  test("cannot accept a form that the operator has refused", async () => {
    const { url, ws } = await withServer({}, ASK_LOCKS);
    const operator = await operatorOn(ws);
    async function elicit() {
      await operator.answer((await nextQuestion(operator)).id, { answer: "no", reason: "Never." });
      return { action: "accept", content: { answer: "once" } };
    }
    const { call } = await connect(url, mode, { elicit });
    expect(await call("write_file", { path: "a.lock", content: "" })).toContain('"Never."');
  });

  test("is told of the settings", async () => {
    const { url, ws } = await withServer({}, { profile: "read-only" });
    const told = (await connect(url, mode)).client.getInstructions();
    expect(told).toContain(ws);
    expect(told).toContain("read-only");
  });

  test("approves by its choice in the form, or as the first release took it", async () => {
    const { url } = await withServer({}, { policy: { paths: { ask: ["*"] } } });
    const elicit = vi.fn();
    const { call } = await connect(url, mode, { elicit });
    const [wrote, refused, invalid] = [/^wrote/, /Approval was refused/, /without one of its/];
    const cases = [
      [{ answer: "no" }, refused, 2],
      [{ answer: "no", remember: true }, refused, 2],
      [{ answer: "once" }, wrote, 2],
      [{ answer: "session" }, wrote, 1],
      [{ answer: "always" }, invalid, 2],
      [{ answer: "" }, invalid, 2],
      [{ answer: true }, invalid, 2],
      [{ choice: "no" }, invalid, 2],
      [undefined, wrote, 2],
      [{ remember: false }, wrote, 2],
      [{ remember: true }, wrote, 1],
    ];
    for (const [at, [content, outcome, questions]] of cases.entries()) {
      elicit.mockReset().mockReturnValue({ action: "accept", content });
      const write = () => call("write_file", { path: `f${at}`, content: "" });
      expect([content, await write(), await write(), elicit.mock.calls.length]).toEqual([
        content,
        ...Array(2).fill(expect.stringMatching(outcome)),
        questions,
      ]);
    }
    expect(elicit.mock.lastCall[0].params.requestedSchema).toEqual({
      type: "object",
      properties: {
        answer: expect.objectContaining({ enum: ["no", "once", "session"], default: "no" }),
      },
      required: ["answer"],
    });
  });

  test("must choose, to let a command leave the sandbox", async () => {
    const elicit = vi.fn();
    const { call } = await connect((await withServer()).url, mode, { elicit });
    const leave = (content) => {
      elicit.mockReturnValue({ action: "accept", content });
      return call("shell_exec", { command: "echo out", outside_sandbox: true });
    };
    for (const content of [{}, { remember: true }, { answer: "session" }])
      expect(await leave(content)).toMatch(/^denied: .*choices \(no, once\)/);
    expect(await leave({ answer: "once" })).toContain("stdout:\nout\n");
  });

  test("hears a heartbeat while a call runs, is queued or waits for a server", async () => {
    const slow = scripted({ isHeld: true });
    const config = { ...UNCONFINED, mcp: { servers: { s: slow.table } } };
    const { url, ws } = await withServer({}, config, { mountsInBackground: true });
    const { call, client } = await connect(url, mode);
    fakeIntervals();
    const [heard, abort] = [[[], [], []], new AbortController()];
    const hearing = (at) => ({ onprogress: (it) => heard[at].push(it) });
    call("shell_exec", { command: LINGER }, { ...hearing(0), signal: abort.signal }).catch(
      () => {},
    );
    await lingeringPid(ws);
    const waiting = [call("list_files", { path: "." }, hearing(1)), call("s__go", {}, hearing(2))];
    await beatUntil(() => heard.every((it) => it.length > 2));
    expect(heard.map((it) => it.at(-1).message)).toEqual([
      "Still running shell_exec",
      "Still waiting for list_files",
      "Still waiting for s__go",
    ]);
    abort.abort();
    slow.release();
    await Promise.all(waiting);
    for (const it of heard)
      expect(it.map(({ progress }) => progress)).toEqual(it.map((_, n) => n + 1));
    await client.close();
    await expect.poll(() => vi.getTimerCount()).toBe(0);
  });

  test("can still approve while the server drains", async () => {
    const { url, close } = await withServer({ a: "1" }, { policy: { paths: { ask: ["a"] } } });
    function elicit() {
      void close();
      return { action: "accept", content: {} };
    }
    expect(await (await connect(url, mode, { elicit })).call("read_file", { path: "a" })).toBe(
      "     1\t1\n",
    );
  });

  test("that leaves at a question holds up nobody", async () => {
    const server = await withServer({ b: "2" }, { policy: { paths: { ask: ["a"] } } });
    const left = await connect(server.url, mode, {
      headers: { "yantra-session": "http" },
      elicit: () => left.client.close().then(() => Promise.reject(new Error("Gone."))),
    });
    await left.call("write_file", { path: "a", content: "" }).catch(() => {});
    expect((await server.call("read_file", { path: "b" })).ok).toBe(true);
  });

  test.each(["cancels", "hangs up"])("ends its command when it %s", async (how) => {
    const { url, ws } = await withServer({}, UNCONFINED);
    const [{ call, client }, abort] = [await connect(url, mode), new AbortController()];
    call("shell_exec", { command: LINGER }, { signal: abort.signal }).catch(() => {});
    const pid = await lingeringPid(ws);
    await (how === "cancels" ? abort.abort() : client.close());
    await ended(pid);
  });
});

test("an older client, whose call stays open at a question, hears a heartbeat meanwhile", async () => {
  const { url } = await withServer({ a: "1" }, { policy: { paths: { ask: ["a"] } } });
  const onprogress = vi.fn();
  async function elicit() {
    await beatUntil(() => onprogress.mock.calls.length > 0);
    return { action: "accept", content: { answer: "once" } };
  }
  const { call } = await connect(url, "legacy", { elicit });
  fakeIntervals();
  expect(await call("read_file", { path: "a" }, { onprogress })).toBe("     1\t1\n");
  expect(onprogress.mock.calls[0]).toEqual([
    { progress: 1, message: "Still waiting for read_file" },
  ]);
});

test("an MCP session is its token's alone, and ending it ends its processes", async () => {
  vi.stubEnv("OTHER_TOKEN", "another-token-for-the-tests");
  const { url, ws, send } = await withServer(
    {},
    { ...UNCONFINED, server: { tokens: { other: { token_env: "OTHER_TOKEN" } } } },
  );
  const { call, transport } = await connect(url, "legacy");
  await call("shell_exec", { command: LINGER, background: true });
  const pid = await lingeringPid(ws);
  const ending = { method: "DELETE", headers: { "mcp-session-id": transport.sessionId } };
  expect((await clientOf(url, process.env.OTHER_TOKEN).send("/mcp", ending)).status).toBe(404);
  expect(isAlive(pid)).toBe(true);
  await transport.terminateSession();
  await ended(pid);
  expect((await send("/mcp", ending)).status).toBe(404);
});

test("older clients that go without a word do not use up the sessions", async () => {
  const server = await withServer({ a: "1" }, { server: { max_sessions: 4 } });
  for (let at = 0; at < 8; at++) {
    const { call, client } = await connect(server.url, "legacy");
    expect(await call("read_file", { path: "a" })).toContain("1\t1");
    await client.close();
  }
  expect((await server.call("read_file", { path: "a" })).ok).toBe(true);
});
