import { execFile } from "node:child_process";
import { request } from "node:http";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { TOKEN, withServer } from "#support/http";
import { serve } from "#support/servers";

const FOLDER = `${CHECKOUT}apps/server/conformance`;

test("the official MCP conformance suite fails only where it is expected to", {
  timeout: 180_000,
}, async () => {
  const { url, root } = await withServer({}, { plugins: [`${FOLDER}/fixture-plugin.js`] });
  // The suite cannot send a token. This adds one, and changes nothing else.
  const front = await serve((incoming, response) => {
    const { method, headers, body } = front.seen.requests.at(-1);
    request(
      url + incoming.url,
      { method, headers: { ...headers, authorization: `Bearer ${TOKEN}` } },
      (answer) => {
        response.writeHead(answer.statusCode, answer.headers).flushHeaders();
        answer.on("error", () => {}).pipe(response);
      },
    )
      .on("error", () => response.destroy())
      .end(body);
  });
  const args = [
    "server",
    "--url",
    `${front.url}/mcp`,
    "--suite",
    "all",
    "--expected-failures",
    `${FOLDER}/expected-failures.yml`,
  ];
  const { error, stdout } = await new Promise((resolve) => {
    execFile(`${CHECKOUT}node_modules/.bin/conformance`, args, { cwd: root }, (error, stdout) =>
      resolve({ error, stdout }),
    );
  });
  expect(error?.code, stdout.slice(-4000)).toBeUndefined();
  expect(stdout.match(/✓ [\w-]+(?=: [1-9])/g)).toHaveLength(10);
});
