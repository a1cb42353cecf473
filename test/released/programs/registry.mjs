// A registry with a policy, an approver and an observer of one's own, and another server's tools.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { defineTool, isToolError, resultText, schema, ToolError } from "@yantra/core";
import { openJournal } from "@yantra/journal";
import { mountMcpServer } from "@yantra/mcp/client";
import { createRegistry } from "@yantra/registry";
import { assertToolConforms } from "@yantra/testing";
import { createReadFile } from "@yantra/tool-read-file";
import { createWriteFile } from "@yantra/tool-write-file";
import { like } from "./like.mjs";

const policy = {
  checkExecution({ effects, resolvePath }) {
    if (effects.some((it) => it.kind === "write" && resolvePath(it.path).real.endsWith(".lock")))
      return { verdict: "ask", rule: "lock_file", reason: "This changes a lock file." };
  },
};
const [asked, answers, heard] = [[], [false, true, "session"], []];
const approve = (request) => answers[asked.push(request) - 1];
const observer = {
  before: (call) => void heard.push(`before ${call.name}`),
  beforeWrite: (_, { path }) => void heard.push(`beforeWrite ${path}`),
  afterWrite: (_, { newFolders }) => void heard.push(`afterWrite ${newFolders}`),
  after: (call, result) => void heard.push(`after ${call.decision?.verdict} ${result.ok}`),
};
const journal = openJournal({ workspace: ".", folder: "../journal" });
const observers = [observer, journal.observer];
const registry = createRegistry({ workspace: ".", policy, approve, observers });
const own = (name, timeoutMs, execute) =>
  defineTool({
    name,
    description: name,
    safetyTier: "read_only",
    timeoutMs,
    input: schema(),
    execute,
  });
const refusal = new ToolError("invalid_input", "No.");
registry.register(createReadFile());
registry.register(createWriteFile());
registry.register(own("refuse", 30_000, () => Promise.reject(refusal)));
registry.register(own("hang", 50, () => new Promise(() => {})));
assert.throws(() => registry.register(createReadFile()));
const outcome = async (...call) => (await registry.execute(...call)).error?.code ?? "ok";

const write = { id: "w", name: "write_file", input: { path: "d/a", content: "x\n" } };
const results = await registry.executeAll([write, { name: "read_file", input: '{"path":"d/a"}' }]);
like(results, [{ id: "w", ok: true }, { output: "     1\tx\n" }]);
like([resultText(results[1]), isToolError(refusal)], ["     1\tx\n", true]);
const writes = [`beforeWrite ${process.cwd()}/d/a`, `afterWrite ${process.cwd()}/d`];
like(heard.slice(0, 4), ["before write_file", ...writes, "after allow true"]);
like(await journal.log({ changed: true }), [{ tool: "write_file", changed: ["d/", "d/a"] }]);

const lock = { path: "a.lock", content: "" };
like(await registry.check("write_file", lock), { verdict: "ask", rule: "lock_file" });
for (const expected of ["denied", "ok", "ok", "ok"])
  like(await outcome("write_file", lock), expected);
like(
  asked,
  Array(3).fill({ tool: { name: "write_file" }, input: lock, decision: { rule: "lock_file" } }),
);
like(await outcome("write_file", lock, { sessionId: "other", approve: () => true }), "ok");

like(await outcome("read_file", { path: "../a" }), "denied");
like(await outcome("read_file", { path: "absent" }), "failed");
like(await outcome("read_file", { path: "d/a" }, { signal: AbortSignal.abort() }), "cancelled");
like([await outcome("read_file", {}), await outcome("refuse")], ["invalid_input", "invalid_input"]);
like([await outcome("hang"), await outcome("absent")], ["timeout", "unknown_tool"]);
like(registry.schemas(["read_file"]), [{ name: "read_file", parameters: { type: "object" } }]);
const reader = registry.subset(["read_file"]);
like(reader.tools(), [{ name: "read_file", safetyTier: "read_only" }]);
like(await reader.execute(write.name, write.input), { error: { code: "denied" } });

const args = [fileURLToPath(new URL("mcp-server.mjs", import.meta.url))];
const mounted = await mountMcpServer("far", { command: process.execPath, args });
for (const tool of mounted.tools) registry.register(tool);
like(await registry.execute("far__read_file", { path: "d/a" }), { output: "     1\tx\n" });
registry.setMaxOutputBytes(4);
like(await registry.execute("read_file", { path: "d/a" }), { truncated: true });
await assertToolConforms(createReadFile(), { files: { a: "x" }, inputs: [{ path: "a" }] });
await assert.rejects(assertToolConforms(createReadFile(), { inputs: [{ path: "absent" }] }));
await Promise.all([mounted.close(), registry.close()]);
await journal.close();
console.log("done");
