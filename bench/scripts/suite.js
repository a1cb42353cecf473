// The bytes that a model reads and writes for a task, with a script and a deferred server, beside the same calls
// made directly with every tool declared. The calls are real, and the model is a fixed plan.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRuntime } from "@yantra/runtime";
import { TASKS } from "./tasks.js";

const SERVICE = fileURLToPath(new URL("service.js", import.meta.url));
const bytesOf = (/** @type {unknown} */ value) => Buffer.byteLength(JSON.stringify(value));

/**
 * @param {string} scratch
 * @param {import("./tasks.js").Task} task
 * @param {"one by one" | "batched" | "scripted"} way
 */
async function measure(scratch, task, way) {
  const workspace = mkdtempSync(join(scratch, "task"));
  for (const [path, text] of Object.entries(task.files)) {
    mkdirSync(dirname(join(workspace, path)), { recursive: true });
    writeFileSync(join(workspace, path), text);
  }
  const defer = way === "scripted";
  const work = { command: process.execPath, args: [SERVICE], defer };
  const config = { tools: { script: { enabled: defer } }, mcp: { servers: { work } } };
  const { registry, journal, close } = await createRuntime({ workspace, config });
  const declared = bytesOf(registry.schemas());
  // The last request, which the model answers in words, is counted from the start.
  const figures = { declared, written: 0, results: 0, requests: 1, sent: 0 };
  const context = () => declared + figures.written + figures.results;

  /** @type {import("./tasks.js").Turn} */
  async function request(...made) {
    figures.requests++;
    figures.sent += context();
    const calls = made.map(([name, input]) => ({ name, input }));
    const outputs = (await registry.executeAll(calls)).map((it) =>
      it.ok ? it.output : assert.fail(it.error.message),
    );
    figures.written += bytesOf(calls);
    figures.results += Buffer.byteLength(outputs.join(""));
    return outputs;
  }
  /** @type {import("./tasks.js").Turn} */
  async function oneByOne(...made) {
    const outputs = [];
    for (const call of made) outputs.push(...(await request(call)));
    return outputs;
  }

  if (defer && task.queries.length > 0) {
    const found = await request(...task.queries.map((query) => Object(["find_tools", { query }])));
    for (const name of task.needs) assert.ok(found.join().includes(`tools.${name}(`), name);
  }
  await (defer ? task.scripted(request) : task.direct(way === "batched" ? request : oneByOne));
  figures.sent += context();
  const calls = (await journal?.log())?.map(({ tool }) => tool) ?? [];
  task.check(
    workspace,
    calls.filter((tool) => tool !== "run_script"),
  );
  await close();
  return figures;
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  process.env.XDG_STATE_HOME = `${scratch}-state`;
  const rows = [];
  for (const task of TASKS) {
    const ours = await measure(scratch, task, "scripted");
    const single = await measure(scratch, task, "one by one");
    const batched = await measure(scratch, task, "batched");
    if (rows.length === 0)
      rows.push({
        label: "Declarations in each request (bytes)",
        ours: ours.declared,
        peer: single.declared,
      });
    rows.push(
      { label: `${task.name}: requests`, ours: ours.requests, peer: single.requests },
      { label: "Calls that the model writes (bytes)", ours: ours.written, peer: single.written },
      { label: "Results that it reads (bytes)", ours: ours.results, peer: single.results },
      {
        label: "All that it is sent, over all requests (KB)",
        ours: ours.sent / 1000,
        peer: single.sent / 1000,
      },
      {
        label: "The same, beside batched calls (KB)",
        ours: ours.sent / 1000,
        peer: batched.sent / 1000,
      },
    );
  }
  return rows;
}
