import { expect, test } from "vitest";
import { serve } from "#support/servers";
import { withTools } from "#support/tools";

async function withServer(handle) {
  const server = await serve(handle);
  return {
    ...server,
    ...(await withTools({}, { policy: { hosts: { allow_private: [server.host] } } })),
  };
}

test("gives the status, a blank line and the body, also for an error status", async () => {
  const { url, output } = await withServer((_request, response) =>
    response.writeHead(404).end('{"a": 1}'),
  );
  expect(await output("web_fetch", { url })).toBe('status: 404\n\n{"a": 1}');
});

test("names the final URL after a redirect", async () => {
  const { url, output } = await withServer((request, response) =>
    request.url === "/"
      ? response.writeHead(301, { location: "/new?a=1" }).end()
      : response.end("here"),
  );
  expect(await output("web_fetch", { url })).toBe(`status: 200\nurl: ${url}/new?a=1\n\nhere`);
});

test.each([['{"X-Count": "3"}'], [{ "X-Count": 3 }]])(
  "sends method, body and the headers %j",
  async (headers) => {
    const { url, output, seen } = await withServer();
    await output("web_fetch", { url, method: "patch", body: "é", headers });
    expect(seen.requests).toMatchObject([
      { method: "PATCH", body: "é", headers: { "x-count": "3" } },
    ]);
  },
);

test.each([
  "X-A: b",
  "[]",
  '{"a": {}}',
  '{"a": "b\\r\\nc: d"}',
  '{"a b": "c"}',
  '{"Host": "other.test"}',
])("refuses the headers %s and sends nothing", async (headers) => {
  const { url, error, seen } = await withServer();
  expect((await error("web_fetch", { url, headers })).code).toBe("invalid_input");
  expect(seen.connections).toBe(0);
});

test("says that a connection was refused", async () => {
  const { url, close, error } = await withServer();
  await close();
  expect(await error("web_fetch", { url })).toMatchObject({
    code: "failed",
    message: expect.stringMatching(/refused/),
  });
});

test.each([131_070, 200_000])("a body of one line of %i bytes keeps its start", async (size) => {
  const { url, output } = await withServer((_request, response) => response.end("x".repeat(size)));
  expect(await output("web_fetch", { url })).toMatch(
    /^status: 200\n\nx{131000,}\n\.\.\. \[output truncated\]$/,
  );
});
