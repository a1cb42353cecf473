import { writeFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createRemoteOperator } from "@yantra/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { withAgent } from "#support/agent";
import { TOKEN } from "#support/http";
import { calling } from "#support/model";
import { withRemote } from "#support/remote";
import { snippetFolder } from "#support/snippets";

const WRITE_THEN_READ = [
  ["write_file", { path: "a", content: "far\n" }],
  ["read_file", { path: "a" }],
];

test("the agent loop works on a remote registry", async () => {
  const { registry, call } = await withRemote();
  const { run } = await withAgent([calling(...WRITE_THEN_READ), "Done."], { registry });
  const { end, ofType } = await run("Go.");
  expect([ofType("tool_result")[1].result.output, end.text]).toEqual(["     1\tfar\n", "Done."]);
  expect((await call("read_file", { path: "a" })).ok).toBe(true);
});

const BRIDGE = `
import { createRemoteRegistry } from "@yantra/client";
import { serveMcpStdio } from "@yantra/runtime/mcp";

const registry = await createRemoteRegistry({ url: process.argv[2], token: "${TOKEN}" });
await serveMcpStdio(registry, { name: "bridge", version: "0" });
await registry.close();
`;

test("serveMcpStdio serves a remote registry, also to a client that has forms", async () => {
  const { url } = await withRemote();
  const { folder, remove } = snippetFolder();
  onTestFinished(remove);
  writeFileSync(`${folder}/bridge.js`, BRIDGE);
  const client = new Client({ name: "test", version: "0" }, { capabilities: { elicitation: {} } });
  const args = [`${folder}/bridge.js`, url];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());

  const { tools } = await client.listTools();
  const hints = Object.fromEntries(tools.map((it) => [it.name, it.annotations.readOnlyHint]));
  expect(hints).toMatchObject({ read_file: true, write_file: false });
  const [, read] = await Promise.all(
    WRITE_THEN_READ.map(([name, input]) => client.callTool({ name, arguments: input })),
  );
  expect(read.content).toEqual([{ type: "text", text: "     1\tfar\n" }]);
});

test("a remote call's question waits for the operator, whom the tool token cannot play", async () => {
  const adminToken = "an-operator's-token-for-the-tests";
  const config = { policy: { paths: { ask: ["a"] } } };
  const { registry, url } = await withRemote({}, config, { adminToken });
  const running = registry.execute(...WRITE_THEN_READ[0]);
  const operator = createRemoteOperator({ url, token: adminToken });
  const { id, preview } = await vi.waitUntil(async () => (await operator.approvals())[0], 30_000);
  expect(preview).toContain("+far");
  const yes = { answer: "once" };
  const impostor = createRemoteOperator({ url, token: TOKEN });
  await expect(impostor.answer(id, yes)).rejects.toMatchObject({ name: "ServerError" });
  await operator.answer(id, yes);
  expect(await running).toMatchObject({ ok: true });
});
