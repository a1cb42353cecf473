import { ConfigError, type Settings } from "@yantra/config";
import type { Registry, Tool } from "@yantra/core";
import { mayBeFrom } from "./extensions/server-plan.js";
import { SCRIPT_TOOLS } from "./script-tools.js";
import { isDenied, withoutDenied } from "./tool-rules.js";

const MEMORY_TOOLS: readonly string[] = ["memory_save", "memory_search", "memory_forget"];

/** The view of the registry that tools.deny, the agent and the profile leave, also of tools that come later. */
export function offeredTools(
  all: Registry,
  settings: Settings,
  agent: string | undefined,
): Registry {
  const allowed = withoutDenied(all, settings);
  const agents = agent === undefined ? allowed : subsetForAgent(allowed, settings, agent);
  if (settings.profile !== "read-only") return agents;
  return agents.subset(onlyReads, 'the setting `profile` is "read-only"');
}

/** Whether `offeredTools` will hold a tool, once it is registered. */
export function isOffered(tool: Tool, settings: Settings, agent: string | undefined): boolean {
  const listed = agent === undefined ? undefined : settings.agents[agent]?.tools;
  return (
    !isDenied(tool, settings) &&
    (listed?.includes(tool.name) ?? true) &&
    (settings.profile !== "read-only" || onlyReads(tool))
  );
}

const onlyReads = (tool: Tool): boolean => tool.safetyTier === "read_only";

function subsetForAgent(all: Registry, settings: Settings, name: string): Registry {
  const { agents, mcp } = settings;
  if (!Object.hasOwn(agents, name)) {
    const known = Object.keys(agents).join(", ") || "none";
    throw new ConfigError(
      `There is no agent ${JSON.stringify(name)}. Agents come from [agents.NAME] tables. Defined: ${known}.`,
    );
  }
  const tools = agents[name]?.tools;
  if (!tools) return all;
  // A store or a server that is down takes its tools away, and must not stop the start.
  const mayBeAbsent = (tool: string): boolean =>
    MEMORY_TOOLS.includes(tool) ||
    (settings.tools.script.enabled && SCRIPT_TOOLS.includes(tool)) ||
    Object.keys(mcp.servers).some((it) => mayBeFrom(it, tool));
  try {
    // Only for its check of the names.
    all.subset(tools.filter((tool) => !mayBeAbsent(tool)));
  } catch (error) {
    throw new ConfigError(`agents.${name}.tools: ${(error as Error).message}`);
  }
  return all.subset((tool) => tools.includes(tool.name), `it is not in agents.${name}.tools`);
}
