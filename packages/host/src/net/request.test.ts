import { lookup } from "node:dns/promises";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, createGzip, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { serve } from "#support/servers";
import { plainTool, withTools } from "#support/tools";

// No name is really looked up: each is taken to be on loopback.
vi.mock("node:dns/promises", () => ({
  lookup: vi.fn(async () => [{ address: "127.0.0.1", family: 4 }]),
}));

const allowing = (hosts, more = {}, web = {}) =>
  withTools({}, { policy: { hosts: { allow_private: hosts, ...more } }, tools: { web } });
const redirecting = (location, status = 302) =>
  serve((_request, response) => response.writeHead(status, { location }).end("moved"));

test.each([
  "127.0.0.1",
  "localhost",
  "2130706433",
  "0x7f.1",
  "[::ffff:127.0.0.1]",
  "looks-public.test",
])("loopback spelled %s is denied before any connection, also behind a redirect", async (host) => {
  const target = await serve();
  const url = `http://${host}:${target.port}/`;
  const allowed = await redirecting(url);
  const { error } = await allowing([allowed.host]);
  for (const start of [url, allowed.url]) {
    const { code, message } = await error("web_fetch", { url: start });
    expect(code).toBe("denied");
    expect(message).toContain("policy.hosts.allow_private");
  }
  expect([allowed.seen.requests.length, target.seen.connections]).toEqual([1, 0]);
});

test("a name is looked up once, and the connection goes to that address", async () => {
  const { port, seen } = await serve();
  const { output } = await allowing([`app.test:${port}`]);
  lookup.mockClear();
  expect(await output("web_fetch", { url: `http://app.test:${port}/` })).toBe("status: 200\n\nok");
  expect(lookup).toHaveBeenCalledTimes(1);
  expect(seen.requests[0].headers.host).toBe(`app.test:${port}`);
});

test("one address that is not permitted denies the name", async () => {
  const { port, host, seen } = await serve();
  const { error } = await allowing([host]);
  lookup.mockResolvedValueOnce(
    ["127.0.0.1", "127.0.0.2"].map((address) => ({ address, family: 4 })),
  );
  expect((await error("web_fetch", { url: `http://app.test:${port}/` })).code).toBe("denied");
  expect(seen.connections).toBe(0);
});

test.each([
  ["file:///etc/hostname", "hosts.scheme"],
  ["http://denied.test/", "hosts.deny"],
  ["http://asked.test/", "needs approval"],
])("a redirect to %s is judged", async (location, why) => {
  const server = await redirecting(location);
  const { error } = await allowing([server.host], { deny: ["denied.test"], ask: ["asked.test"] });
  expect(await error("web_fetch", { url: server.url })).toMatchObject({
    code: "denied",
    message: expect.stringContaining(why),
  });
});

test("credentials follow a redirect within an origin, and no further", async () => {
  const other = await serve();
  const first = await serve((request, response) =>
    response.writeHead(307, { location: request.url === "/" ? "/again" : other.url }).end(),
  );
  const { output } = await allowing([first.host, other.host]);
  const headers = { "X-Api-Key": "k", Cookie: "c", Accept: "text/csv" };
  await output("web_fetch", { url: `http://me:p%40ss@${first.host}`, headers });
  const authorization = `Basic ${btoa("me:p@ss")}`;
  expect(first.seen.requests[1].headers).toMatchObject({
    "x-api-key": "k",
    cookie: "c",
    authorization,
  });
  expect(Object.keys(other.seen.requests[0].headers).sort()).toEqual([
    "accept",
    "accept-encoding",
    "connection",
    "host",
    "user-agent",
  ]);
});

test.each([
  [302, "POST", "GET", ""],
  [303, "PUT", "GET", ""],
  [301, "PUT", "PUT", "data"],
  [307, "POST", "POST", "data"],
])("after %i, %s becomes %s", async (status, method, becomes, body) => {
  const target = await serve();
  const first = await redirecting(target.url, status);
  const { output } = await allowing([first.host, target.host]);
  await output("web_fetch", { url: first.url, method, body: "data" });
  expect(target.seen.requests).toMatchObject([{ method: becomes, body }]);
});

test("redirects stop at the limit", async () => {
  const server = await redirecting("/");
  const { error } = await allowing([server.host], {}, { max_redirects: 2 });
  expect((await error("web_fetch", { url: server.url })).message).toContain(
    "tools.web.max_redirects",
  );
  expect(server.seen.requests).toHaveLength(3);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["br", brotliCompressSync],
])("%s is decoded, and HEAD has no body to decode", async (encoding, compress) => {
  const server = await serve((_request, response) =>
    response.writeHead(200, { "content-encoding": encoding }).end(compress("héllo")),
  );
  const { output } = await allowing([server.host]);
  expect(await output("web_fetch", { url: server.url })).toBe("status: 200\n\nhéllo");
  expect(await output("web_fetch", { url: server.url, method: "HEAD" })).toBe("status: 200\n\n");
});

test("300 MB gzipped into 300 KB stops at 1 MB", async () => {
  const bomb = await buffer(
    Readable.from(Array(300).fill(Buffer.alloc(2 ** 20, "a"))).pipe(createGzip()),
  );
  const server = await serve((_request, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(bomb),
  );
  const { registry, output } = await allowing([server.host]);
  const fetchSize = async (_input, { net }) =>
    String((await net.request({ url: server.url })).body.length);
  registry.register(
    plainTool("size", fetchSize, {
      effects: () => [{ kind: "net", url: server.url, method: "GET" }],
    }),
  );
  expect(await output("size")).toBe("1048576");
  expect(await output("web_fetch", { url: server.url })).toMatch(
    /\n\.\.\. \[output truncated\]\n.*1048576 bytes \(tools\.web\.max_response_bytes\)\.$/,
  );
});

test("a request body of 1 MB is sent, and a longer one is refused whole", async () => {
  const { url, host, seen } = await serve();
  const { output, error } = await allowing([host]);
  const body = "é".repeat(2 ** 19);
  expect((await error("web_fetch", { url, method: "POST", body: `${body}x` })).message).toContain(
    "1 MB",
  );
  expect(seen.connections).toBe(0);
  await output("web_fetch", { url, method: "POST", body });
  expect(seen.requests[0].body).toBe(body);
});

test("cancelling closes the connection to a server that never ends", async () => {
  const abort = new AbortController();
  const closed = vi.fn();
  const server = await serve((_request, response) =>
    response.on("close", closed).write("a", () => abort.abort()),
  );
  const { registry } = await allowing([server.host]);
  const result = await registry.execute("web_fetch", { url: server.url }, { signal: abort.signal });
  expect(result.error.code).toBe("cancelled");
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), { timeout: 10_000 });
});

test("a compressed body that is cut off is a failure, not a shorter text", async () => {
  const server = await serve((_request, response) =>
    response
      .writeHead(200, { "content-encoding": "gzip" })
      .end(gzipSync("text ".repeat(99)).subarray(0, -12)),
  );
  const { error } = await allowing([server.host]);
  expect((await error("web_fetch", { url: server.url })).message).toContain("unexpected end");
});
