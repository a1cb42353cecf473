// A tool that uses each member of its context, on a host that wraps the usual one.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { rgPath } from "@vscode/ripgrep";
import { defineTool, schema } from "@yantra/core";
import { createHost } from "@yantra/host";
import { createWorkspacePolicy } from "@yantra/policy";
import { createRegistry } from "@yantra/registry";
import { collect, like } from "./like.mjs";

const site = createServer((request, response) => {
  request.pipe(response.writeHead(201, { "x-echo": request.headers["x-sent"] }));
}).listen(0, "127.0.0.1");
await once(site, "listening");
const address = `127.0.0.1:${site.address().port}`;
const url = `http://${address}/echo`;
const text = (bytes) => Buffer.from(bytes).toString();
const heard = [];

async function useFiles(files) {
  like(await files.write("d/a.txt", "one\n"), { path: "d/a.txt", bytes: 4 });
  await files.write("d/a.txt", Buffer.from("two\n"), { append: true });
  await files.update("d/a.txt", (bytes) => Buffer.from(text(bytes).replace("two", "TWO")));
  assert.equal(await files.readText("d/a.txt"), "one\nTWO\n");
  const [reader, buffer] = [await files.open("d/a.txt"), new Uint8Array(3)];
  like([reader.size, await reader.read(buffer, 4), text(buffer)], [8, 3, "TWO"]);
  await reader.close();
  like(await collect(files.list("d", { maxDepth: 1 })), [{ path: "d/a.txt", type: "file" }]);
  const bounds = { limit: 10, timeLimitMs: 20_000 };
  like(await files.glob("d", { pattern: "*.txt", ...bounds }), { paths: ["d/a.txt"] });
  const query = { pattern: "two", ignoreCase: true, literal: true, glob: "*.txt", context: 1 };
  like((await files.search("d", { ripgrep: rgPath, ...query, ...bounds })).lines, [
    { path: "d/a.txt", number: 1, text: "one", isMatch: false },
    { path: "d/a.txt", number: 2, text: "TWO", isMatch: true },
  ]);
  await assert.rejects(files.write("undeclared.txt", ""), { name: "ToolError", code: "denied" });
}

async function useProcesses(processes) {
  const { exitCode, stdout } = await processes.run("echo hi");
  like([exitCode, text(stdout.start) + text(stdout.end), stdout.omittedBytes], [0, "hi\n", 0]);
  const { id } = await processes.start("cat");
  await processes.write(id, "ping\n");
  like(await processes.read(id, { waitMs: 20_000 }), { id, text: "ping\n", exitCode: undefined });
  like(await processes.list(), [{ id, command: "cat" }]);
  await processes.stop(id);
  assert.equal(typeof (await processes.read(id)).exitCode, "number");
}

const tour = defineTool({
  name: "tour",
  description: "Use the whole context.",
  safetyTier: "privileged",
  timeoutMs: 50_000,
  input: schema({ name: "body", type: "string", required: true }),
  effects: () => [
    ...["read", "write"].map((kind) => ({ kind, path: "d" })),
    { kind: "exec", command: "echo hi" },
    { kind: "exec", command: "cat", background: true },
    { kind: "use", service: "processes", access: "write" },
    { kind: "net", url, method: "POST" },
  ],
  async execute({ body }, ctx) {
    like(ctx, { workspaceDir: process.cwd(), maxOutputBytes: 5000, signal: { aborted: false } });
    ctx.progress("under way");
    const dispose = (value) => void heard.push(value);
    ctx.session.state("key", () => `state of ${ctx.session.id}`, dispose);
    assert.equal(ctx.session.state("key", assert.fail), "state of s");
    await useFiles(ctx.files);
    await useProcesses(ctx.processes);
    const got = await ctx.net.request({ url, method: "POST", body, headers: { "x-sent": "1" } });
    like(got, { status: 201, url, headers: { "x-echo": "1" }, truncated: false });
    return { text: text(got.body), images: [{ mediaType: "image/png", data: "AAAA" }] };
  },
});

const usual = createHost({ sandbox: { mode: "off" } });
const host = {
  ...usual,
  open(call) {
    heard.push(`opened for ${call.session.id}`);
    return usual.open(call);
  },
};
const policy = createWorkspacePolicy({ hosts: { allowPrivate: [address] } });
const registry = createRegistry({ workspace: ".", host, policy, maxOutputBytes: 5000 });
registry.register(tour);
const events = [];
const options = { id: "c", sessionId: "s", onProgress: (event) => events.push(event) };
const result = await registry.execute("tour", { body: "sent" }, options);
assert.ok(result.ok, result.error?.message);
like(result, { id: "c", output: "sent", truncated: false, images: [{ data: "AAAA" }] });
const progress = events.find(({ message }) => message === "under way");
like(progress, { kind: "progress", id: "c", sessionId: "s", tool: "tour" });
assert.ok(events.some(({ kind }) => kind === "tool_execution"));
await registry.closeSession("s");
like([...new Set(heard)], ["opened for s", "state of s"]);
await registry.close();
site.close();
console.log("done");
