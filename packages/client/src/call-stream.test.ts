import { expect, onTestFinished, test, vi } from "vitest";
import { withRemote } from "#support/remote";
import { serve } from "#support/servers";
import { plainTool } from "#support/tools";
import { createRemoteRegistry } from "./remote-registry.js";
import { latch } from "./session-order.js";

const ACCEPTED = 'event: accepted\ndata: {"id":"1"}\n\n';
const RESULT = 'event: result\ndata: {"ok":true,"output":"done","truncated":false}\n\n';
const [NOT_RUN, MAY_HAVE_RUN] = ["was not run", "may have run"];

/** A registry on a server that lists no tools, and answers each call in this way. */
async function onFaultyServer(answer) {
  const server = await serve(({ method }, response) => {
    response.setHeader("connection", "close");
    return method === "POST" ? answer(response) : response.end("[]");
  });
  return { server, registry: await createRemoteRegistry({ url: server.url, token: "t" }) };
}

function fakeTimers(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

const refusing = (status, code) => (response) =>
  response.writeHead(status).end(JSON.stringify({ error: { code, message: "No." } }));

test.each([
  ["drops the connection", (response) => response.destroy(), MAY_HAVE_RUN],
  ["ends its answer early", (response) => response.end(ACCEPTED), MAY_HAVE_RUN],
  ["sends what is not JSON", (response) => response.end("data: <\n\n"), MAY_HAVE_RUN],
  ["is a proxy that gave up", (response) => response.writeHead(504).end("<html>"), MAY_HAVE_RUN],
  ["fails", refusing(500, "internal"), MAY_HAVE_RUN],
  ["drains", refusing(503, "draining"), NOT_RUN],
  ["has too many calls", refusing(429, "too_many"), NOT_RUN],
])(
  "where the server %s, each call is sent once and its result is true",
  async (_how, answer, words) => {
    const { registry, server } = await onFaultyServer(answer);
    const results = await Promise.all(["a", "b"].map((id) => registry.execute("any", {}, { id })));
    const error = { code: "failed", message: expect.stringContaining(words) };
    expect(results).toEqual(["a", "b"].map((id) => ({ id, ok: false, error })));
    expect(server.seen.requests.filter(({ method }) => method === "POST")).toHaveLength(2);
  },
);

test("a server that is down has run nothing", async () => {
  const { registry, server } = await onFaultyServer(() => {});
  await server.close();
  expect((await registry.execute("any")).error.message).toMatch(/cannot be reached.* was not run/);
  await expect(registry.check("any")).rejects.toMatchObject({ code: "unreachable" });
});

test("a batch that breaks off keeps the results that came", async () => {
  const { registry } = await onFaultyServer((response) => response.end(ACCEPTED + RESULT));
  const [first, second] = await registry.executeAll([{ name: "a" }, { name: "b" }]);
  expect([first.output, second.error.message]).toEqual([
    "done",
    expect.stringContaining(MAY_HAVE_RUN),
  ]);
});

test("a cancellation that the server never confirms says that the call may have run", async () => {
  const [reached, reach] = latch();
  const { registry } = await onFaultyServer(reach);
  const abort = new AbortController();
  const running = registry.execute("any", {}, abort);
  await reached;
  fakeTimers("setTimeout");
  abort.abort();
  vi.advanceTimersByTime(15_000);
  expect((await running).error).toEqual({
    code: "cancelled",
    message: expect.stringContaining(MAY_HAVE_RUN),
  });
});

test("a call that is quiet for ten minutes has its headers at once, and bytes in each minute", async () => {
  const [[finished, finish], [answered, markAnswered]] = [latch(), latch()];
  let comments = 0;
  async function watched(url, init) {
    const response = await fetch(url, init);
    if (init.method !== "POST") return response;
    markAnswered();
    const counting = new TransformStream({
      transform(chunk, controller) {
        comments += Buffer.from(chunk).toString().match(/^:$/gm)?.length ?? 0;
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counting), response);
  }
  const tools = [plainTool("quiet", () => finished.then(() => "done"))];
  const { registry } = await withRemote({}, {}, { tools, client: { fetch: watched } });
  fakeTimers("setInterval", "clearInterval");
  const running = registry.execute("quiet");
  await answered;
  for (let minute = 0; minute < 10; minute++) {
    const before = comments;
    vi.advanceTimersByTime(60_000);
    await vi.waitFor(() => expect(comments).toBeGreaterThan(before), { timeout: 15_000 });
  }
  finish();
  expect((await running).output).toBe("done");
  vi.useRealTimers();
});
