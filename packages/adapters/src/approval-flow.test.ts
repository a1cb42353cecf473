import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Agent, OpenAIProvider, Runner, RunState } from "@openai/agents";
import { generateText, stepCountIs, streamText } from "ai";
import { describe, expect, test } from "vitest";
import { calling, withModel } from "#support/model";
import { withTools } from "#support/tools";
import { toAiSdkTools } from "./ai-sdk.js";
import { toOpenAiAgentsTools } from "./openai-agents.js";

const config = { policy: { paths: { ask: ["*.txt"] } } };
const write = (path, content = "new\n") => ["write_file", { path, content }];

// Each runs until the model is done or a call waits. It gives text to resume from, and the ids that wait.
const aiSdk = (generate) => async (registry, baseURL, approvals, saved, approved) => {
  const messages = saved ? JSON.parse(saved) : [{ role: "user", content: "Go." }];
  const requestsIn = (all) =>
    all.flatMap((it) => it.content).filter((it) => it.type === "tool-approval-request");
  if (saved) {
    const { approvalId } = requestsIn(messages).at(-1);
    const answer = { type: "tool-approval-response", approvalId, approved, reason: "Not that." };
    messages.push({ role: "tool", content: [answer] });
  }
  const result = await generate({
    model: createOpenAICompatible({ name: "test", baseURL })("m"),
    tools: toAiSdkTools(registry, { approvals }),
    stopWhen: stepCountIs(5),
    messages,
  });
  const added = (await result.response).messages;
  const waiting = requestsIn(added).map((it) => it.toolCallId);
  return { saved: JSON.stringify([...messages, ...added]), waiting };
};

function agentOn(registry, baseURL, approvals) {
  const modelProvider = new OpenAIProvider({ baseURL, apiKey: "k", useResponses: false });
  const tools = toOpenAiAgentsTools(registry, { approvals });
  return {
    agent: new Agent({ name: "test", model: "m", tools }),
    runner: new Runner({ modelProvider, tracingDisabled: true }),
  };
}

async function openAiAgents(registry, baseURL, approvals, saved, approved, options?) {
  const { agent, runner } = agentOn(registry, baseURL, approvals);
  const state = saved && (await RunState.fromString(agent, saved));
  for (const item of state?.getInterruptions() ?? []) {
    if (approved) state.approve(item, options);
    else if (approved === false) state.reject(item, { message: "Not that." });
  }
  const result = await runner.run(agent, state ?? "Go.");
  const waiting = result.interruptions.map((it) => it.rawItem.callId);
  return { saved: result.state.toString(), waiting };
}

async function play(step, replies, files = {}) {
  const { registry, ws } = await withTools(files, config);
  const model = await withModel([...replies, "Done."]);
  const approvals = new Map();
  const run = (...args) => step(registry, `${model.url}/v1`, approvals, ...args);
  /** What the model was last told, for each call in the order in which it made them. */
  function told() {
    const { messages } = model.bodies().at(-1);
    const ids = messages.flatMap((it) => it.tool_calls ?? []).map((it) => it.id);
    return ids.map((id) => messages.find((it) => it.tool_call_id === id).content);
  }
  return { ws, model, approvals, run, told, ...(await run()) };
}

describe.each([
  ["the AI SDK", aiSdk(generateText)],
  ["the AI SDK, streaming", aiSdk(streamText)],
  ["OpenAI Agents", openAiAgents],
])("in the approval flow of %s", (_name, step) => {
  test("a turn runs up to its first question, and nothing overtakes that call", async () => {
    const read = ["read_file", { path: "b.md" }];
    const turn = calling(write("b.md"), read, write("a.txt"), write("c.md"), write("d.txt"));
    const { ws, approvals, waiting, saved, run, told } = await play(step, [turn, calling(read)]);
    expect(waiting).toEqual([turn.toolCalls[2].id]);
    expect(approvals.get(waiting[0]).preview).toContain("+new");
    const made = () => ["b.md", "a.txt", "c.md", "d.txt"].filter((it) => existsSync(`${ws}/${it}`));
    expect(made()).toEqual(["b.md"]);

    expect((await run(saved, true)).waiting).toEqual([]);
    expect(made()).toEqual(["b.md", "a.txt"]);
    const notRun = expect.stringMatching(/^cancelled: .*had to wait for approval/);
    expect(told()).toEqual([
      "wrote 4 bytes to b.md",
      "     1\tnew\n",
      "wrote 4 bytes to a.txt",
      notRun,
      notRun,
      "     1\tnew\n",
    ]);
    expect(approvals.size).toBe(0);
  });

  test("a yes is refused if the file has changed", async () => {
    const { ws, saved, run, told } = await play(step, [calling(write("a.txt"))]);
    writeFileSync(`${ws}/a.txt`, "mine\n");
    await run(saved, true);
    expect(told()).toEqual([expect.stringMatching(/^denied: .*have changed/)]);
    expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe("mine\n");
  });

  test("a yes is refused if the pending approval is lost", async () => {
    const { ws, approvals, saved, run, told } = await play(step, [calling(write("a.txt"))]);
    approvals.clear();
    await run(saved, true);
    expect(told()).toEqual([expect.stringMatching(/^denied: .*is missing/)]);
    expect(existsSync(`${ws}/a.txt`)).toBe(false);
  });

  test("a yes that is sent twice at once runs the call once", async () => {
    const replies = [calling(["read_file", { path: "a.txt" }]), "Done."];
    const { model, saved, run } = await play(step, replies, { "a.txt": "1\n" });
    await Promise.all([run(saved, true), run(saved, true)]);
    const answers = model.bodies().map(({ messages }) => messages.at(-1).content);
    expect(answers.slice(1).sort()).toEqual([
      "     1\t1\n",
      expect.stringContaining("has been used"),
    ]);
  });

  test("a no reaches the model with its reason, and a denied call asks nobody", async () => {
    const turn = calling(write("../ws-other/b.txt"), write("a.txt"));
    const { ws, waiting, saved, run, told } = await play(step, [turn]);
    expect(waiting).toEqual([turn.toolCalls[1].id]);
    await run(saved, false);
    expect(told()).toEqual([expect.stringMatching(/^denied: /), "Not that."]);
    expect(existsSync(`${ws}/a.txt`)).toBe(false);
  });
});

describe("with OpenAI Agents", () => {
  test("a preview shows the turn's earlier changes, and the run goes on in the same process", async () => {
    const { registry, ws } = await withTools({}, config);
    registry.register({
      ...registry.tools().find(({ name }) => name === "read_file"),
      name: "seed",
      safetyTier: "side_effecting",
      effects: () => [],
      execute: () => writeFileSync(`${ws}/a.txt`, "seeded\n") ?? "seeded",
    });
    const turn = calling(["seed", { path: "a" }], write("a.txt"));
    const model = await withModel([turn, calling(write("b.md")), "Done."]);
    const approvals = new Map();
    const { agent, runner } = agentOn(registry, `${model.url}/v1`, approvals);
    const { state, interruptions } = await runner.run(agent, "Go.");
    expect(approvals.get(turn.toolCalls[1].id).preview).toContain("-seeded");
    state.approve(interruptions[0]);
    await runner.run(agent, state);
    expect(["a.txt", "b.md"].map((it) => readFileSync(`${ws}/${it}`, "utf8"))).toEqual([
      "new\n",
      "new\n",
    ]);
  });

  test("resuming with no answer keeps the preview that the user has", async () => {
    const { ws, saved, run, told } = await play(openAiAgents, [calling(write("a.txt"))]);
    writeFileSync(`${ws}/a.txt`, "mine\n");
    await run((await run(saved, undefined)).saved, true);
    expect(told()).toEqual([expect.stringContaining("have changed")]);
  });

  test("alwaysApprove is an approval for the session, and covers no other path", async () => {
    const { saved, run, told } = await play(openAiAgents, [
      calling(write("a.txt")),
      calling(write("a.txt", "2"), write("b.txt")),
      calling(["list_files", {}], write("c.md")),
    ]);
    await run(saved, true, { alwaysApprove: true });
    expect(told()).toEqual([
      "wrote 4 bytes to a.txt",
      "wrote 1 bytes to a.txt",
      expect.stringContaining("nobody here to ask"),
      expect.stringContaining("a.txt"),
      expect.stringContaining("in a reply of its own"),
    ]);
  });
});

test("a store that is none is refused at once", async () => {
  const { registry } = await withTools();
  expect(() => toAiSdkTools(registry, { approvals: true })).toThrow("get, set and delete");
});
