import { expect, test, vi } from "vitest";
import { CANARY } from "#support/folders";
import { clientOf, TOKEN, withServer } from "#support/http";
import { isAlive, LINGER, lingeringPid } from "#support/processes";
import { serve } from "#support/servers";
import { plainTool } from "#support/tools";

const OTHER = "another-token-for-the-tests";
const UNCONFINED = { mode: "off" };

/** A tool whose calls wait until `open` is called, or they are cancelled. */
function gate() {
  const state = { entered: 0 };
  const opened = new Promise((resolve) => Object.assign(state, { open: () => resolve("through") }));
  return Object.assign(state, { tool: plainTool("wait", () => ++state.entered && opened) });
}

test("a slow call holds up its own session and no other, and past the limits comes 429", async () => {
  const slow = gate();
  const { call, send } = await withServer(
    { a: "1" },
    { server: { max_sessions: 2, max_queued_calls: 2 } },
    { tools: [slow.tool] },
  );
  const queued = send("/v1/batch", { body: [{ name: "wait" }, { name: "wait" }] });
  await vi.waitFor(() => expect(slow.entered).toBe(1));
  const status = async (session) =>
    (await send("/v1/tools/read_file", { body: { path: "a" }, session })).status;
  expect([await status(), await status("second"), await status("third")]).toEqual([429, 200, 429]);
  expect((await send("/v1/session", { method: "DELETE", session: "second" })).status).toBe(204);
  expect(await status("third")).toBe(200);
  slow.open();
  await queued;
  expect((await call("wait")).ok).toBe(true);
});

test("the defaults take 250 sessions at once", async () => {
  const slow = gate();
  const { call } = await withServer({}, {}, { tools: [slow.tool] });
  const results = Promise.all(
    Array.from({ length: 250 }, (_, at) => call("wait", {}, { session: `s${at}` })),
  );
  await vi.waitFor(() => expect(slow.entered).toBe(250), 30_000);
  slow.open();
  expect((await results).every(({ ok }) => ok)).toBe(true);
});

test("an idle session is closed with its processes, and a busy one is not", async () => {
  const { call, ws } = await withServer(
    {},
    { sandbox: UNCONFINED, server: { session_idle_secs: 1 } },
  );
  const body = [
    { name: "shell_exec", input: { command: LINGER, background: true } },
    { name: "shell_exec", input: { command: "sleep 1.5" } },
    { name: "shell_process", input: { action: "list" } },
  ];
  const results = await call("../batch", body);
  expect(results[2].output).toContain("running");
  const pid = await lingeringPid(ws);
  await vi.waitFor(() => expect(isAlive(pid)).toBe(false), 15_000);
});

test("a token cannot reach another's processes, cookies or saved output, by any name", async () => {
  vi.stubEnv("OTHER_TOKEN", OTHER);
  const site = await serve((_request, response) =>
    response.setHeader("set-cookie", "who=main").end("ok"),
  );
  const config = {
    sandbox: UNCONFINED,
    tools: { max_output_bytes: 1000 },
    policy: { hosts: { allow_private: [site.host] } },
    server: { tokens: { other: { token_env: "OTHER_TOKEN" } } },
  };
  const main = await withServer({}, config, {
    tools: [plainTool("long", () => "secret\n".repeat(1000))],
  });
  const own = { session: "s" };
  expect((await main.send("/v1/tools", { session: "other/s" })).status).toBe(400);
  await main.call("shell_exec", { command: "sleep 40", background: true }, own);
  await main.call("web_fetch", { url: site.url }, own);
  const [path] = /yantra-output:\w+/.exec((await main.call("long", {}, own)).output);

  async function reach({ call }, options) {
    await call("web_fetch", { url: site.url }, options);
    const listed = await call("shell_process", { action: "list" }, options);
    return [
      listed.output.includes("sleep"),
      Boolean(site.seen.requests.at(-1).headers.cookie),
      (await call("read_file", { path }, options)).ok,
    ];
  }
  expect(await reach(clientOf(main.url, OTHER), { session: "s" })).toEqual([false, false, false]);
  expect(await reach(main, own)).toEqual([true, true, true]);
});

test("a token is bound to its agent and its workspace", async () => {
  vi.stubEnv("OTHER_TOKEN", OTHER);
  const { url, ws } = await withServer({ a: "main's" }, ({ outside }) => ({
    agents: { reader: { tools: ["read_file"] } },
    server: {
      tokens: { other: { token_env: "OTHER_TOKEN", agent: "reader", workspace: outside } },
    },
  }));
  const { call, send } = clientOf(url, OTHER);
  expect((await (await send("/v1/tools")).json()).map(({ name }) => name)).toEqual(["read_file"]);
  expect((await call("read_file", { path: "secret.txt" })).output).toContain(CANARY);
  expect((await call("read_file", { path: `${ws}/a` })).error.code).toBe("denied");
  expect((await call("write_file", { path: "b", content: "" })).error.code).toBe("denied");
});

test.each([
  [{}, "needs token_env"],
  [{ token_env: "NOT_SET" }, "NOT_SET, which is not set"],
  [{ token_env: "SAME_TOKEN" }, "the same as another token"],
  [{ token_env: "OTHER_TOKEN", agent: "nobody" }, /server\.tokens\.x.*no agent/],
  [{ token_env: "OTHER_TOKEN", namespace: "n" }, "needs memory.url_env"],
])("the token %j stops the start", async (x, message) => {
  vi.stubEnv("OTHER_TOKEN", OTHER).stubEnv("SAME_TOKEN", TOKEN);
  await expect(withServer({}, { server: { tokens: { x } } })).rejects.toThrow(message);
  await expect(withServer({}, {}, { token: "" })).rejects.toThrow("The token must be");
});
