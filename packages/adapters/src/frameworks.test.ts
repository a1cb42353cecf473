import { readFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { ChatOpenAI } from "@langchain/openai";
import { Agent, OpenAIProvider, Runner } from "@openai/agents";
import { generateText, stepCountIs, streamText } from "ai";
import { createAgent } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { IMAGES } from "#support/images";
import { calling, withModel } from "#support/model";
import { isAlive, LINGER, lingeringPid } from "#support/processes";
import { brokenToolRule } from "#support/providers/tool-rules";
import { withRemote } from "#support/remote";
import { plainTool, withTools } from "#support/tools";
import { toAiSdkTools } from "./ai-sdk.js";
import { toLangChainTools } from "./langchain.js";
import { toOpenAiAgentsTools } from "./openai-agents.js";

const aiSdk = (registry, baseURL, abortSignal) => ({
  model: createOpenAICompatible({ name: "test", baseURL })("m"),
  tools: toAiSdkTools(registry),
  stopWhen: stepCountIs(5),
  prompt: "Go.",
  abortSignal,
});

const LOOPS = {
  "the AI SDK": async (...args) => (await generateText(aiSdk(...args))).text,
  "the AI SDK, streaming": (...args) => streamText(aiSdk(...args)).text,
  async "OpenAI Agents"(registry, baseURL, signal) {
    const runner = new Runner({
      modelProvider: new OpenAIProvider({ baseURL, apiKey: "k" }),
      tracingDisabled: true,
    });
    const agent = new Agent({ name: "test", model: "m", tools: toOpenAiAgentsTools(registry) });
    return (await runner.run(agent, "Go.", { signal })).finalOutput;
  },
  async LangChain(registry, baseURL, signal) {
    return langChain(toLangChainTools(registry), baseURL, { useResponsesApi: true, signal });
  },
};

async function langChain(tools, baseURL, { signal, ...options } = {}) {
  const model = new ChatOpenAI({ model: "m", apiKey: "k", configuration: { baseURL }, ...options });
  const { messages } = await createAgent({ model, tools }).invoke({ messages: "Go." }, { signal });
  return messages.at(-1).text;
}

test("LangChain on Chat Completions, which takes no image in an answer, works with images: false", async () => {
  const { registry } = await withTools({ a: "1\n", "a.png": IMAGES["image/png"] });
  const reads = ["a", "a.png"].map((path) => ["read_file", { path }]);
  const model = await withModel([calling(...reads), "Done."]);
  const tools = toLangChainTools(registry, { images: false });
  expect(await langChain(tools, `${model.url}/v1`)).toBe("Done.");
  const answers = model.bodies()[1].messages.filter(({ role }) => role === "tool");
  expect(answers.map(({ content }) => content)).toEqual([
    "     1\t1\n",
    expect.stringContaining("cannot be shown"),
  ]);
});

const CASES = Object.entries(LOOPS).flatMap(([name, loop]) => [
  [name, loop, withTools],
  [`${name}, across a server`, loop, withRemote],
]);

describe.each(CASES)("in the loop of %s", (_name, loop, open) => {
  async function play(files, calls) {
    const tools = await open(files, {}, { tools: [plainTool("with-hyphen", () => "called")] });
    const model = await withModel([calling(...calls), "Done."]);
    expect(await loop(tools.registry, `${model.url}/v1`)).toBe("Done.");
    const [first, { messages, input = messages }] = model.bodies();
    expect(first.tools).toHaveLength(tools.registry.schemas().length);
    expect(brokenToolRule(messages ? "chat" : "responses", first)).toBeUndefined();
    const answers = input.filter((it) => it.role === "tool" || it.type === "function_call_output");
    return { ...tools, answers: answers.map((it) => it.content ?? it.output) };
  }

  test("each read sees the write before it", async () => {
    const words = ["one", "two", "three", "four", "five"];
    const pairs = words.flatMap((content) => [
      ["write_file", { path: "a", content }],
      ["read_file", { path: "a" }],
    ]);
    const { answers } = await play({}, pairs);
    expect(answers.filter((_, at) => at % 2)).toEqual(words.map((word) => `     1\t${word}\n`));
  });

  test("ten edits to one file all land", async () => {
    const lines = Array.from({ length: 10 }, (_, at) => `line ${at};\n`);
    const edits = lines.map((line) => [
      "edit_file",
      { path: "a", edits: [{ old_text: line, new_text: line.toUpperCase() }] },
    ]);
    const { ws } = await play({ a: lines.join("") }, edits);
    expect(readFileSync(`${ws}/a`, "utf8")).toBe(lines.join("").toUpperCase());
  });

  test("the model gets repairs, refusals and images", async () => {
    const { answers } = await play({ a: "1\n2\n", "a.png": IMAGES["image/png"] }, [
      ["read_file", { path: "a", offset: "2" }],
      ["read_file", {}],
      ["read_file", { path: "../ws-other/secret.txt" }],
      ["with-hyphen", {}],
      ["read_file", { path: "a.png" }],
    ]);
    expect(answers.slice(0, 4)).toEqual([
      "     2\t2\n",
      expect.stringMatching(/^invalid_input: /),
      expect.stringMatching(/^denied: /),
      "called",
    ]);
    expect(JSON.stringify(answers[4])).toContain(IMAGES["image/png"].toString("base64"));
  });

  test("aborting ends a running command", async () => {
    const { registry, ws } = await open({}, { sandbox: { mode: "off" } });
    const model = await withModel([calling(["shell_exec", { command: LINGER }]), "Done."]);
    const abort = new AbortController();
    const ended = Promise.allSettled([loop(registry, `${model.url}/v1`, abort.signal)]);
    const pid = await lingeringPid(ws);
    abort.abort();
    await vi.waitFor(() => expect(isAlive(pid)).toBe(false), { timeout: 15_000 });
    await ended;
  });
});
