import { type Tool, ToolError } from "@yantra/core";
import { keepStart } from "@yantra/text";
import { misspelt } from "@yantra/text/internal";
import { describeParameters } from "./input/input-reader.js";

export function listTools(offered: readonly Tool[]): string {
  const names = offered.flatMap((tool) => (tool.deferred ? [] : tool.name));
  return `Available tools: ${names.join(", ") || "none"}.`;
}

/** Points to a tool only where that one claims the name, or the name is a slip for its own. */
export function unknownTool(given: string, offered: readonly Tool[]): ToolError {
  const name = keepStart(String(given), 100);
  // Clients and providers put their own prefixes on names, and models repeat those.
  const bare = name.replace(/^.*(__|[.:/])/, "");
  const names = offered.map((tool) => tool.name);
  const near = misspelt(name, names) ?? names.find((it) => it === bare);
  const claimant = offered.find(({ habits }) =>
    habits?.toolNames?.some((it) => it.toLowerCase() === bare.toLowerCase()),
  );
  const hint = near
    ? ` Did you mean "${near}"?`
    : claimant
      ? ` Use "${claimant.name}", which takes ${describeParameters(claimant)}.`
      : "";
  return new ToolError(
    "unknown_tool",
    `There is no tool named ${JSON.stringify(name)}.${hint} ${listTools(offered)}`,
  );
}
