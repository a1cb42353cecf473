// The runtime's tools with their documented output, its journal, its memory and its agent.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRuntime, JournalError, loadConfig } from "@yantra/runtime";
import { startServer } from "@yantra/server";
import { collect, like } from "./like.mjs";
import plugin from "./plugin.mjs";

const site = createServer((_, response) => {
  response.setHeader("content-type", "text/html").end("<h1>Title</h1><p>Body.</p>");
}).listen(0, "127.0.0.1");
await once(site, "listening");
const address = `127.0.0.1:${site.address().port}`;
const overrides = { policy: { hosts: { allow_private: [address] } }, sandbox: { mode: "off" } };
const config = await loadConfig({ workspace: ".", overrides });
const tools = await plugin.tools({ file: "NOTES" });
const runtime = await createRuntime({ workspace: ".", config, tools });
const { registry, journal, memory } = runtime;
like(runtime.settings, overrides);
async function gives(name, input, expected) {
  const { output, error } = await registry.execute(name, input);
  assert.ifError(error);
  if (typeof expected === "string") return assert.equal(output, expected);
  return expected.exec(output) ?? assert.fail(`${name} gave ${output}`);
}

await gives("write_file", { path: "d/a", content: "one\n" }, "wrote 4 bytes to d/a");
await gives("write_file", { path: "d/a", content: "2\n", append: true }, "appended 2 bytes to d/a");
const edits = [{ old_text: "2", new_text: "two" }];
await gives(
  "edit_file",
  { path: "d/a", edits },
  /^edited d\/a\n@@ -1,2 \+1,2 @@\n one\n-2\n\+two\b/,
);
await gives("read_file", { path: "d/a", offset: "2" }, "     2\ttwo\n");
await gives("list_files", { path: ".", recursive: true }, /^d\/\nd\/a\n?$/);
await gives("glob", { pattern: "**/a" }, /^d\/a\n?$/);
await gives("grep", { pattern: "tw.", context: 1 }, /^d\/a-1-one\nd\/a:2:two\n?$/);
await gives("grep", { pattern: "three" }, "(no matches)");
await gives("shell_exec", { command: "echo hi" }, "exit_code: 0\nstdout:\nhi\nstderr:\n");
const [, id] = await gives("shell_exec", { command: "cat", background: true }, /^process: (\w+)/);
await gives("shell_process", { action: "read", id }, /^process: \w+\nstate: running\n/);
await gives("shell_process", { action: "stop", id }, /^exit_code: \d+$/m);
await gives("web_fetch", { url: `http://${address}/` }, /^status: 200\n\n# Title\n\nBody\./);
const note = { content: "Deploys go out on Tuesdays", tags: ["ops", "ci"] };
const [, saved] = await gives("memory_save", note, /^Saved to memory \(id: ([\w-]+)\)$/);
await gives(
  "memory_search",
  { query: "deploy" },
  /^1\. \[score: \d\.\d\d\] Deploys.*\n {3}Tags: ops, ci/,
);
like(await collect(memory.list({ tags: ["ops"] })), [{ id: saved, ...note, source: "user_saved" }]);
assert.equal(await memory.forget(saved), true);
await gives("memory_search", { query: "deploy" }, "No matching memories found.");

await gives("add_note", { text: "Ship it\n" }, "NOTES");
assert.match((await journal.diff()).text, /^\+Ship it$/m);
like(await journal.undo({ dryRun: true }), { files: [{ path: "NOTES", action: "delete" }] });
writeFileSync("NOTES", "mine");
const conflict = await journal.undo().catch((error) => error);
like([conflict instanceof JournalError, conflict], [true, { code: "conflict", paths: ["NOTES"] }]);
like(await journal.undo({ force: true, confirm: () => true }), { overridden: ["NOTES"] });
like(await journal.redo(), { files: [{ path: "NOTES", action: "create" }] });
assert.equal(readFileSync("NOTES", "utf8"), "mine");

const agent = await runtime.openAgent({ model: "local/small" });
const events = await collect(agent.run("Read the notes."));
const answered = events.find(({ type }) => type === "tool_result");
like(answered, { name: "read_file", result: { output: "     1\tmine\n" } });
like(events.at(-1), { type: "end", outcome: "answered", text: "Read.", turns: 2 });
await runtime.close();

const server = await startServer({ workspace: ".", token: "t".repeat(32), listen: "127.0.0.1:0" });
assert.equal((await fetch(new URL("/ready", server.url))).status, 200);
await server.close();
site.close();
console.log("done");
