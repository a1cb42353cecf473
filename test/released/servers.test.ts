import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { newUser } from "./harness.js";

const LINE = "     1\tx\n";
const clientInfo = { name: "client", version: "1" };
const HELLO = { protocolVersion: "2025-06-18", capabilities: { elicitation: {} }, clientInfo };
const META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": clientInfo,
};
const reading = (path) => ({ name: "read_file", arguments: { path } });

test.each(["2025-06-18", "2026-07-28"])("MCP %s is served on stdio", async (revision) => {
  const child = newUser({ a: "x\n" }, { YANTRA__POLICY__PATHS__ASK: "asked" }).start("mcp");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (message) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const isOld = revision === HELLO.protocolVersion;
  let [id, questions] = [0, 0];
  async function request(method, params) {
    send({ id: ++id, method, params: isOld ? params : { ...params, _meta: META } });
    for (;;) {
      const message = JSON.parse((await lines.next()).value);
      if (!message.method) return message.result ?? message;
      if (message.method !== "elicitation/create") continue;
      questions++;
      send({ id: message.id, result: { action: "accept", content: {} } });
    }
  }
  if (isOld) {
    const hello = await request("initialize", HELLO);
    expect(hello).toMatchObject({ protocolVersion: revision, capabilities: { tools: {} } });
    send({ method: "notifications/initialized" });
    const asked = await request("tools/call", {
      name: "write_file",
      arguments: { path: "asked", content: "x" },
    });
    expect([questions, asked]).toMatchObject([
      1,
      { content: [{ text: "wrote 1 bytes to asked" }] },
    ]);
  }
  const { tools } = await request("tools/list", {});
  expect(Object.fromEntries(tools.map((it) => [it.name, it]))).toMatchObject({
    read_file: {
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    shell_exec: { annotations: { destructiveHint: true } },
  });
  expect(await request("tools/call", reading("a"))).toMatchObject({
    content: [{ type: "text", text: LINE }],
  });
  const refusal = { isError: true, content: [{ text: expect.stringMatching(/^denied/) }] };
  expect(await request("tools/call", reading("../a"))).toMatchObject(refusal);
  child.stdin.end();
  expect((await once(child, "exit"))[0]).toBe(0);
});

test("the HTTP server has its routes, statuses and sessions", async () => {
  const token = "t".repeat(32);
  const child = newUser({ a: "x\n" }, { YANTRA_TOKEN: token }).start("serve --listen 127.0.0.1:0");
  const [url] = /http:\/\/[\d.:]+/.exec((await once(createInterface(child.stdout), "line"))[0]);
  function send(route, body, more = {}) {
    const [method, path] = route.split(" ");
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      ...more,
    };
    return fetch(url + path, { method, headers, body: JSON.stringify(body) });
  }
  const json = async (...request) => (await send(...request)).json();
  const READ = "POST /v1/tools/read_file";

  for (const path of ["/health", "/ready"]) expect((await fetch(url + path)).status).toBe(200);
  expect((await json("GET /v1/tools")).map(({ name }) => name)).toContain("read_file");
  const description = {
    openapi: expect.stringMatching(/^3\./),
    paths: { "/v1/tools/read_file": { post: {} } },
  };
  expect(await json("GET /openapi.json")).toMatchObject(description);
  expect(await json(READ, { path: "a" })).toMatchObject({ ok: true, output: LINE });
  const batch = [{ id: "1", name: "read_file", input: { path: "a" } }];
  expect(await json("POST /v1/batch", batch)).toMatchObject([{ id: "1", output: LINE }]);
  const stream = await send(READ, { path: "a" }, { accept: "text/event-stream" });
  expect(await stream.text()).toMatch(/^event: result\ndata: .*"ok":true/m);

  for (const [status, ...request] of [
    [200, READ, { path: "../a" }],
    [400, "POST /v1/batch", [{}]],
    [401, READ, {}, { authorization: "Bearer wrong" }],
    [403, READ, {}, { origin: "https://foreign.invalid" }],
    [404, "GET /absent"],
    [413, "POST /v1/batch", Array(100_000).fill({ name: "absent" })],
  ]) {
    const response = await send(...request);
    const error = { code: expect.any(String), message: expect.any(String) };
    expect([response.status, await response.json()]).toMatchObject([status, { ok: false, error }]);
  }

  const mine = { "yantra-session": "mine" };
  const list = async (session) =>
    (await json("POST /v1/tools/shell_process", { action: "list" }, session)).output;
  await json("POST /v1/tools/shell_exec", { command: "sleep 50", background: true }, mine);
  expect(await list(mine)).toContain("running: sleep 50");
  expect(await list()).not.toContain("sleep 50");
  expect((await send("DELETE /v1/session", undefined, mine)).status).toBe(204);
  expect(await list(mine)).not.toContain("sleep 50");

  const accept = "application/json, text/event-stream";
  const mcp = (method, params, more) =>
    send("POST /mcp", { jsonrpc: "2.0", id: 1, method, params }, { accept, ...more });
  const hello = await mcp("initialize", HELLO);
  expect(await hello.text()).toContain('"protocolVersion":"2025-06-18"');
  const session = { "mcp-session-id": hello.headers.get("mcp-session-id") };
  expect(await (await mcp("tools/call", reading("a"), session)).text()).toContain(
    JSON.stringify(LINE),
  );
  child.kill("SIGTERM");
  expect((await once(child, "exit"))[0]).toBe(0);
});
