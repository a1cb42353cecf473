import { ConfigError, type Settings } from "@yantra/config";
import type { Registry } from "@yantra/core";

/** An agent's list may name these although there is no store, and so no such tool. */
const MEMORY_TOOLS: readonly string[] = ["memory_save", "memory_search"];

/** The view of the registry that the agent and the profile leave. */
export function offeredTools(
  all: Registry,
  settings: Settings,
  agent: string | undefined,
): Registry {
  const agents = agent === undefined ? all : subsetForAgent(all, settings, agent);
  if (settings.profile !== "read-only") return agents;
  return agents.subset(
    (tool) => tool.safetyTier === "read_only",
    'the setting `profile` is "read-only"',
  );
}

function subsetForAgent(all: Registry, { agents }: Settings, name: string): Registry {
  if (!Object.hasOwn(agents, name)) {
    const known = Object.keys(agents).join(", ") || "none";
    throw new ConfigError(
      `There is no agent ${JSON.stringify(name)}. Agents come from [agents.NAME] tables. Defined: ${known}.`,
    );
  }
  const tools = agents[name]?.tools?.filter(
    (tool) => !MEMORY_TOOLS.includes(tool) || all.schemas([tool]).length > 0,
  );
  try {
    return tools ? all.subset(tools, `it is not in agents.${name}.tools`) : all;
  } catch (error) {
    throw new ConfigError(`agents.${name}.tools: ${(error as Error).message}`);
  }
}
