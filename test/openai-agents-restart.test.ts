import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { withCli } from "#support/cli";
import { calling, withModel } from "#support/model";
import { snippetFolder } from "#support/snippets";

const PROGRAM = `
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, OpenAIProvider, Runner, RunState } from "@openai/agents";
import { toOpenAiAgentsTools } from "@yantra/adapters/openai-agents";
import { createRuntime } from "@yantra/runtime";

const config = { policy: { paths: { ask: ["*.txt"] } } };
const { registry, close } = await createRuntime({ workspace: ".", config });
const file = new URL("saved.json", import.meta.url);
const saved = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
const approvals = new Map(saved.approvals);
const agent = new Agent({ name: "test", model: "m", tools: toOpenAiAgentsTools(registry, { approvals }) });
const state = saved.state && (await RunState.fromString(agent, saved.state));
for (const item of state?.getInterruptions() ?? []) state.approve(item);
const modelProvider = new OpenAIProvider({ baseURL: process.argv[2], apiKey: "k" });
const result = await new Runner({ modelProvider, tracingDisabled: true }).run(agent, state ?? "Go.");
for (const { rawItem } of result.interruptions) console.log(approvals.get(rawItem.callId).input.path);
writeFileSync(file, JSON.stringify({ state: result.state.toString(), approvals: [...approvals] }));
await close();
`;

test("an interruption of OpenAI Agents is approved in a new process", async () => {
  const { ws, env } = withCli();
  const { folder, remove } = snippetFolder();
  onTestFinished(remove);
  writeFileSync(`${folder}/program.js`, PROGRAM);
  const model = await withModel([calling(["write_file", { path: "a.txt", content: "" }]), "Done."]);
  async function run() {
    const args = [`${folder}/program.js`, `${model.url}/v1`];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ws, env });
    return [stdout, existsSync(`${ws}/a.txt`)];
  }
  expect([await run(), await run()]).toEqual([
    ["a.txt\n", false],
    ["", true],
  ]);
});
