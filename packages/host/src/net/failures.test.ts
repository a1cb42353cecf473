import { execFileSync, spawnSync } from "node:child_process";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { need } from "#support/processes";
import { serve } from "#support/servers";
import { withTools } from "#support/tools";
import { proxyFor } from "./proxy.js";

// No name is really looked up.
vi.mock("node:dns/promises", () => ({
  lookup: vi.fn(async (name) => {
    if (name === "127.0.0.1") return [{ address: name, family: 4 }];
    throw Object.assign(new Error("not found"), { code: "ENOTFOUND" });
  }),
}));

async function fetchFrom(server, scheme = "http") {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const { registry } = await withTools({}, { policy: { hosts: { allow_private: [host] } } });
  const { output, error } = await registry.execute("web_fetch", { url: `${scheme}://${host}/` });
  return output ?? `${error.code}: ${error.message}`;
}

const answering = (text) =>
  createServer((socket) => socket.on("error", () => {}).once("data", () => socket.end(text)));
const OK = "HTTP/1.1 200 OK\r\n";

test.each([
  [
    `${OK}content-length: 100\r\n\r\nshort`,
    /^failed: .*(shorter than|before the response was complete)/,
  ],
  [`${OK}content-length: 2\r\n\r\nlonger`, /^status: 200\n\nlo$/],
  [`${OK}transfer-encoding: chunked\r\n\r\n5\r\nab`, /^failed: .*before the response was complete/],
  [`${OK}content-encoding: gzip\r\n\r\nplain`, /^failed: .*cannot be decompressed/],
  [`${OK}content-encoding: br\r\n\r\nplain text`, /^failed: .*cannot be decompressed/],
  [`${OK}x: ${"y".repeat(100_000)}\r\n\r\n`, /^failed: .*headers are too large/],
  ["SSH-2.0-server\r\n", /^failed: .*not valid HTTP/],
  ["", /^failed: .*connection closed/],
])("bad answer %# is explained", async (answer, expected) => {
  expect(await fetchFrom(answering(answer))).toMatch(expected);
});

test("a body that never ends stops at the cap", async () => {
  const endless = createServer((socket) => {
    const more = (error) => error || socket.write("x".repeat(65_536), more);
    socket.on("error", () => {}).write(`${OK}\r\n`, more);
  });
  expect(await fetchFrom(endless)).toMatch(
    /offset=\d+ .*1048576 bytes \(tools.web.max_response_bytes\)\.$/,
  );
});

test("TLS failures say so", async (context) => {
  expect(await fetchFrom(answering(`${OK}\r\n`), "https")).toContain("does not speak TLS");
  need(context, spawnSync("openssl", ["version"]).status === 0, "openssl");
  const args = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=test".split(" ");
  const pem = execFileSync("openssl", args, { stdio: "pipe" });
  expect(await fetchFrom(createTlsServer({ key: pem, cert: pem }), "https")).toContain(
    "TLS certificate is not trusted",
  );
});

test("a name that DNS does not know says so", async () => {
  const { error } = await withTools();
  expect((await error("web_fetch", { url: "http://gone.test/" })).message).toContain(
    "DNS knows no host",
  );
});

test("a proxy gets the request and its password, and the host rules still hold", async () => {
  const proxy = await serve();
  vi.stubEnv("TEST_PROXY", `http://me:secret@${proxy.host}`);
  onTestFinished(vi.unstubAllEnvs);
  const { output, error } = await withTools(
    {},
    { tools: { web: { proxy_env: "TEST_PROXY" } }, policy: { hosts: { deny: ["denied.test"] } } },
  );
  lookup.mockClear();
  expect(await output("web_fetch", { url: "http://site.test/a?b" })).toBe("status: 200\n\nok");
  for (const url of ["http://denied.test/", proxy.url]) {
    expect((await error("web_fetch", { url })).code).toBe("denied");
  }
  expect(lookup).not.toHaveBeenCalled();
  expect(proxy.seen.requests).toMatchObject([
    {
      url: "http://site.test/a?b",
      headers: { host: "site.test", "proxy-authorization": `Basic ${btoa("me:secret")}` },
    },
  ]);

  await proxy.close();
  const { message } = await error("web_fetch", { url: "https://site.test/" });
  expect(message).toContain(`through the proxy ${proxy.host} failed: the connection was refused`);
  expect(message).not.toContain("secret");
});

test.each([
  ["example.com", true],
  ["notcorp.example", true],
  ["corp.example", false],
  ["wiki.corp.example.", false],
  ["localhost", false],
  ["[::1]", false],
])("%s goes through the proxy: %s", (host, isProxied) => {
  expect(proxyFor(host, { proxy: "p", noProxy: [".Corp.example"] }) === "p").toBe(isProxied);
});
