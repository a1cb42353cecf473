import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { Readable } from "node:stream";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test, vi } from "vitest";
import { clientOf, TOKEN, withServer } from "#support/http";
import { isAlive, LINGER, lingeringPid } from "#support/processes";
import { plainTool } from "#support/tools";

test("all but the probes need the token, and nothing answers a foreign page", async () => {
  const { url, send } = await withServer();
  for (const path of ["/health", "/ready"]) expect((await fetch(url + path)).status).toBe(200);
  for (const path of [
    "/v1/tools",
    "/openapi.json",
    "/mcp",
    "/nothing",
    `/v1/tools?token=${TOKEN}`,
  ]) {
    expect((await fetch(url + path)).status).toBe(401);
    expect((await clientOf(url, TOKEN.slice(0, -1)).send(path)).status).toBe(401);
  }
  expect((await send("/v1/tools", { headers: { origin: "https://evil.example" } })).status).toBe(
    403,
  );
  const [response] = await once(
    request(`${url}/v1/tools`, {
      headers: { host: "evil.example", authorization: `Bearer ${TOKEN}` },
    }).end(),
    "response",
  );
  expect(response.statusCode).toBe(403);
});

test("an allowed origin gets past a browser's preflight", async () => {
  const origin = "https://app.example";
  const { url, send } = await withServer({}, { server: { allowed_origins: [origin] } });
  const { status, headers } = await fetch(`${url}/v1/batch`, {
    method: "OPTIONS",
    headers: { origin, "access-control-request-method": "POST" },
  });
  expect([status, headers.get("access-control-allow-origin")]).toEqual([204, origin]);
  const answer = await send("/v1/batch", { body: [], headers: { origin } });
  expect(answer.headers.get("access-control-allow-origin")).toBe(origin);
});

test("every call is answered with 200 and its result, and a batch in order", async () => {
  const { send, call } = await withServer({ a: "é" });
  expect(await call("read_file", { path: "a" })).toEqual({
    ok: true,
    output: "     1\té\n",
    truncated: false,
  });
  for (const [name, body, code] of [
    ["read_file", { path: "../x" }, "denied"],
    ["nope", {}, "unknown_tool"],
    ["read_file", '{"path', "invalid_input"],
  ]) {
    const response = await send(`/v1/tools/${name}`, { body });
    expect([response.status, (await response.json()).error.code]).toEqual([200, code]);
  }
  const body = [
    { id: 1, name: "write_file", input: { path: "b", content: "2" } },
    { id: "x", name: "read_file", input: { path: "b" } },
  ];
  expect(await (await send("/v1/batch", { body })).json()).toMatchObject([
    { id: 1, ok: true },
    { id: "x", output: "     1\t2\n" },
  ]);
});

test("a request that is malformed or too large is refused", async () => {
  const { send } = await withServer();
  const megabytes = Array(40).fill(Buffer.alloc(2 ** 20, " "));
  const statuses = [];
  for (const [path, options] of [
    ["/v1/batch", { body: "[{" }],
    ["/v1/tools/glob", { body: Buffer.from([0xff]) }],
    ["/v1/tools/glob", { body: {}, session: "a b" }],
    ["/v1/batch", { body: Array(1001).fill({ name: "glob" }) }],
    ["/v1/tools/glob", { body: Buffer.concat(megabytes) }],
    ["/mcp", { body: Readable.from(megabytes), duplex: "half" }],
  ])
    statuses.push((await send(path, options)).status);
  expect(statuses).toEqual([400, 400, 400, 413, 413, 413]);
});

test("a client that accepts events gets progress, and then the result", async () => {
  const talk = plainTool("talk", (_, ctx) => ctx.progress("one\n\nevent: result") ?? "done");
  const { send } = await withServer({}, {}, { tools: [talk] });
  const text = await (
    await send("/v1/tools/talk", { body: {}, headers: { accept: "text/event-stream" } })
  ).text();
  expect(
    [...text.matchAll(/^event: (\w+)\ndata: (.*)\n\n/gm)].map(([, event, data]) => [
      event,
      JSON.parse(data),
    ]),
  ).toMatchObject([
    ["progress", { kind: "tool_execution", tool: "talk" }],
    ["progress", { message: "one\n\nevent: result" }],
    ["result", { ok: true, output: "done" }],
  ]);
});

test.each(["application/json", "text/event-stream"])(
  "a client of %s that disconnects cancels its call",
  async (accept) => {
    const { call, ws } = await withServer({}, { sandbox: { mode: "off" } });
    const abort = new AbortController();
    call("shell_exec", { command: LINGER }, { signal: abort.signal, headers: { accept } }).catch(
      () => {},
    );
    const pid = await lingeringPid(ws);
    abort.abort();
    await vi.waitFor(() => expect(isAlive(pid)).toBe(false), 15_000);
  },
);

test("50 clients appending to one file lose nothing", async () => {
  const { call, ws } = await withServer();
  const lines = Array.from({ length: 200 }, (_, at) => `${at}\n`);
  await Promise.all(
    lines.map((content, at) =>
      call("write_file", { path: "log", content, append: true }, { session: `s${at % 50}` }),
    ),
  );
  expect(readFileSync(`${ws}/log`, "utf8").split(/^/m).sort()).toEqual(lines.sort());
});

test("the OpenAPI document is valid, and has each tool on offer", async () => {
  const parameters = {
    type: "object",
    properties: { child: { $ref: "#" }, name: { $ref: "#/$defs/name" } },
    $defs: { name: { type: "string" } },
  };
  const { send } = await withServer(
    {},
    { agents: { a: { tools: ["grep", "tree"] } } },
    { agent: "a", tools: [plainTool("tree", () => "", { parameters })] },
  );
  const document = await (await send("/openapi.json")).json();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(Object.keys(document.paths).filter((path) => path.startsWith("/v1/tools/"))).toEqual([
    "/v1/tools/grep",
    "/v1/tools/tree",
  ]);
  expect(document.components.schemas["tree.input"].properties.name.$ref).toBe(
    "#/components/schemas/tree.input/$defs/name",
  );
});
