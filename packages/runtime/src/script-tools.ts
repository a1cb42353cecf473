import type { Settings } from "@yantra/config";
import type { Registry, Tool } from "@yantra/core";

/** What a model needs in order to find a deferred tool, and to call it. */
export const SCRIPT_TOOLS: readonly string[] = ["run_script", "find_tools"];

/** Registers `run_script` where the settings enable it, and `find_tools` where that has something to find. */
export async function registerScriptTools(
  registry: Registry,
  { tools: { script }, mcp, profile }: Settings,
  own: readonly Tool[],
): Promise<void> {
  if (!script.enabled) return;
  const { createRunScript } = await import("@yantra/tool-run-script");
  const tools = [
    createRunScript({
      timeoutSecs: script.timeout_secs,
      maxComputeSecs: script.max_compute_secs,
      maxMemoryMb: script.max_memory_mb,
      maxCalls: script.max_calls,
      readOnly: profile === "read-only",
    }),
  ];
  const topics = Object.entries(mcp.servers).flatMap(([name, { defer, enabled }]) =>
    defer && enabled !== false ? name : [],
  );
  if (topics.length > 0 || own.some((tool) => tool.deferred))
    tools.push((await import("@yantra/tool-find-tools")).createFindTools({ topics }));
  for (const tool of tools) registry.register({ ...tool, givesWay: true });
}
