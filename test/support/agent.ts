import { createAgent } from "@yantra/agent";
import { connectModel } from "@yantra/agent/internal";
import { onTestFinished, vi } from "vitest";
import { withModel } from "./model.js";
import { withTools } from "./tools.js";

/** Each way to a thinking model: the provider's type and the model's name. */
export const ENDPOINTS = {
  Anthropic: { type: "anthropic", name: "claude-sonnet-5-5" },
  Gemini: { type: "gemini", name: "gemini-3-pro" },
  Responses: { type: "responses", name: "gpt-5" },
  "Gemini over Chat Completions": { type: "openai", name: "gemini-3-pro" },
  OpenRouter: { type: "openai", name: "anthropic/claude-sonnet-5.5" },
  Ollama: { type: "openai", name: "gpt-oss:20b" },
  DeepSeek: { type: "openai", name: "deepseek-reasoner" },
};

/**
 * An agent with real tools, on a scripted model. `mock` holds the model's options, and the rest are the
 * agent's. `another(options)` gives a second agent on the same conversation, as after a restart.
 */
export async function withAgent(replies, { files = {}, config = {}, tools, mock, ...first } = {}) {
  const workspace = await withTools(files, config, { tools });
  const model = await withModel(replies, mock);
  vi.stubEnv("OPENAI_BASE_URL", `${model.url}/v1`);
  onTestFinished(() => vi.unstubAllEnvs());

  async function start({ type = "openai", name = "claude-sonnet-5", ...options }) {
    const endpoint = type === "responses" ? { type: "openai" } : { type, baseUrl: model.url };
    const connected = await connectModel({ ...endpoint, apiKey: "k" }, name);
    const agent = createAgent({ ...connected, registry: workspace.registry, ...options });
    async function run(...args) {
      const events = [];
      for await (const event of agent.run(...args)) events.push(event);
      const ofType = (wanted) => events.filter((it) => it.type === wanted);
      const said = (wanted) => ofType(wanted).map(({ message }) => message);
      return { events, end: events.at(-1), ofType, said };
    }
    return { agent, run };
  }
  const { agent, run } = await start(first);
  const another = (options) => start({ ...first, conversation: agent.conversation, ...options });
  return { ...workspace, model, agent, run, another };
}
