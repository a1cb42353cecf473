import { existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientOf, withServer } from "#support/http";
import { plainTool } from "#support/tools";

const WRITE = { name: "write_file", input: { path: "a", content: "" } };

test.each([
  ["{", "not valid JSON"],
  [{}, '"calls"'],
  [{ calls: [null] }, 'needs a "name"'],
  [{ calls: [WRITE], subsets: [{ tools: "write_file" }] }, "A subset looks like"],
  [{ calls: [WRITE], subsets: Array(101).fill({ tools: [] }) }, "at most 100"],
  [{ calls: [WRITE], answered: { answer: "once" } }, 'cannot have "answered"'],
  [{ calls: [{ ...WRITE, approve: true }] }, 'cannot have "approve"'],
])("bad body %# is refused, and runs nothing", async (body, words) => {
  const { send, ws } = await withServer();
  for (const route of ["calls", "check"]) {
    const response = await send(`/v1/registry/${route}`, { body });
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining(words),
    ]);
  }
  expect(existsSync(`${ws}/a`)).toBe(false);
});

test("a call under a subset counts towards the limits, and only its own token can cancel it", async () => {
  vi.stubEnv("OTHER_TOKEN", "another-token-for-the-tests");
  onTestFinished(() => void vi.unstubAllEnvs());
  const stay = plainTool(
    "stay",
    (_input, { signal }) =>
      new Promise((resolve) => signal.addEventListener("abort", () => resolve(""))),
  );
  const server = { max_queued_calls: 1, tokens: { other: { token_env: "OTHER_TOKEN" } } };
  const { send, url } = await withServer({}, { server }, { tools: [stay] });
  const body = { calls: [{ name: "stay" }], subsets: [{ tools: ["stay"] }] };
  const response = await send("/v1/registry/calls", { body });
  const chunks = response.body.pipeThrough(new TextDecoderStream())[Symbol.asyncIterator]();
  let text = "";
  while (!text.endsWith("\n\n")) text += (await chunks.next()).value;
  const route = `/v1/registry/calls/${/"id":"(.*)"/.exec(text)[1]}`;

  expect((await send("/v1/registry/calls", { body })).status).toBe(429);
  const other = clientOf(url, process.env.OTHER_TOKEN);
  expect((await other.send(route, { method: "DELETE" })).status).toBe(404);
  expect((await send(route, { method: "DELETE" })).status).toBe(204);
  for await (const chunk of chunks) text += chunk;
  expect(text).toMatch(/event: result\ndata: .*"cancelled"/);
  expect((await send(route, { method: "DELETE" })).status).toBe(404);
});
