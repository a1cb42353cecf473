import { realpathSync } from "node:fs";
import { join } from "node:path";
import {
  type Agent,
  type AgentEvent,
  type AgentOptions,
  type ConversationOptions,
  createAgent,
  openConversation,
  type RunOptions,
} from "@yantra/agent";
import { connectModel } from "@yantra/agent/internal";
import { configFrom, workspaceStateDir } from "@yantra/config";
import type { Registry } from "@yantra/core";
import type { Journal } from "@yantra/journal";
import type { OpenDraft } from "@yantra/workspace/internal";
import type { Runtime, RuntimeOptions } from "../create-runtime.js";
import { ifSet } from "../if-set.js";
import { fetchFromConfig } from "../proxy-from-config.js";
import { chooseModel } from "./choose-model.js";
import { instructionsFor } from "./instructions.js";

export interface OpenAgentOptions extends Pick<ConversationOptions, "resume" | "sessionId"> {
  /** `PROVIDER/NAME`, or a model of the AI SDK's. Default: the agent's setting, or else `model`. */
  readonly model?: string | AgentOptions["model"];
}

export interface AgentParts
  extends Pick<Runtime, "registry" | "settings" | "journal" | "instructions"> {
  readonly options: RuntimeOptions;
  readonly draft: OpenDraft | undefined;
  /** With the tools that the agent is not offered. */
  readonly all: Registry;
}

export async function openAgent(
  parts: AgentParts,
  { model, resume, sessionId }: OpenAgentOptions,
): Promise<Agent> {
  const { registry, settings, journal, draft, options } = parts;
  const own = options.agent === undefined ? undefined : settings.agents[options.agent];
  const workspace = realpathSync.native(options.workspace);
  const connected =
    typeof model === "object"
      ? { model }
      : await connect(model ?? own?.model ?? settings.model, settings);
  const prompt = await instructionsFor(
    draft?.dir ?? workspace,
    settings,
    parts.all,
    own?.system_prompt,
  );
  // Last, since it changes most often, and providers cache a prompt from its start.
  const instructions = [prompt, await parts.instructions()].filter(Boolean).join("\n\n");

  const conversation = openConversation({
    // A conversation is about one tree's files, and is undone through that tree's journal.
    folder: join(
      draft?.record.folder ?? workspaceStateDir(workspace, options.stateDir),
      "conversations",
    ),
    resume,
    sessionId,
  });
  const turnSecs = ifSet(configFrom(options.config ?? {}, workspace), "runtime.turn_timeout_secs");
  const silenceSecs = settings.runtime.silence_timeout_secs;
  const agent = createAgent({
    ...connected,
    registry,
    instructions,
    conversation,
    approve: options.approve,
    maxTurns: own?.max_turns ?? settings.runtime.max_turns,
    turnTimeoutMs: turnSecs && turnSecs * 1000,
    silenceTimeoutMs: silenceSecs && silenceSecs * 1000,
  });

  async function* run(task?: string, runOptions?: RunOptions): AsyncGenerator<AgentEvent> {
    for await (const event of agent.run(task, runOptions)) {
      yield event.type === "end" && journal
        ? { ...event, changed: await changedIn(journal, conversation.sessionId) }
        : event;
    }
  }
  return { ...agent, run };
}

async function connect(
  model: string | undefined,
  settings: Runtime["settings"],
): Promise<Pick<AgentOptions, "model">> {
  const { name, contextTokens, maxOutputTokens, ...endpoint } = chooseModel(
    model,
    settings.providers,
  );
  return {
    ...(await connectModel({ ...endpoint, fetch: fetchFromConfig(settings) }, name)),
    ...(contextTokens && { contextTokens }),
    ...(maxOutputTokens && { maxOutputTokens }),
  };
}

async function changedIn(journal: Journal, sessionId: string): Promise<string[]> {
  // It refuses where there is nothing to undo.
  const plan = await journal.undo({ sessionId, dryRun: true, force: true }).catch(() => undefined);
  return plan?.files.map(({ path }) => path) ?? [];
}
