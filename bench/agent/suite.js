// Our loop beside the AI SDK's, with the same tools and a model that answers at once.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toAiSdkTools } from "@yantra/adapters/ai-sdk";
import { createRuntime } from "@yantra/runtime";
import { stepCountIs, streamText } from "ai";
import { race } from "../figures.js";

const TURNS = 25;

/** @returns {import("@ai-sdk/provider").LanguageModelV3} One that reads a file each turn, and then answers. */
function scriptedModel() {
  let turn = 0;
  const usage = {
    inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 1, text: 1, reasoning: 0 },
  };
  return {
    specificationVersion: "v3",
    provider: "bench",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error("It only streams.")),
    async doStream() {
      const goesOn = ++turn < TURNS;
      const stream = new ReadableStream({
        start(parts) {
          parts.enqueue({ type: "text-start", id: "t" });
          for (let word = 0; word < 20; word++)
            parts.enqueue({ type: "text-delta", id: "t", delta: "word " });
          parts.enqueue({ type: "text-end", id: "t" });
          if (goesOn)
            parts.enqueue({
              type: "tool-call",
              toolCallId: `c${turn}`,
              toolName: "read_file",
              input: '{"path":"a.txt"}',
            });
          parts.enqueue({
            type: "finish",
            usage,
            finishReason: { unified: goesOn ? "tool-calls" : "stop", raw: "stop" },
          });
          parts.close();
        },
      });
      return { stream };
    },
  };
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  process.env.XDG_STATE_HOME = `${scratch}-state`;
  writeFileSync(join(scratch, "a.txt"), "A line of a file, of the usual length.\n".repeat(200));
  const { registry, openAgent, close } = await createRuntime({ workspace: scratch });
  const [ours = 0, peer = 0] = await race(Array.from({ length: 21 }), [
    async () => {
      let turns = 0;
      for await (const event of (await openAgent({ model: scriptedModel() })).run("Go.")) {
        if (event.type === "end" && event.outcome === "answered") turns = event.turns;
      }
      assert.equal(turns, TURNS);
    },
    async () => {
      const tools = toAiSdkTools(registry);
      const { steps } = streamText({
        model: scriptedModel(),
        tools,
        prompt: "Go.",
        stopWhen: stepCountIs(TURNS),
      });
      assert.equal((await steps).length, TURNS);
    },
  ]).finally(close);
  return [
    {
      label: "A turn of the agent, beside the AI SDK's loop (ms)",
      ours: ours / TURNS,
      peer: peer / TURNS,
    },
  ];
}
