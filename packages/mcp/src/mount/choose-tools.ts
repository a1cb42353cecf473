import { nearest } from "@yantra/text";
import { matchesWildcard } from "@yantra/text/internal";
import type { ListedTool } from "./list-tools.js";

const MAX_NAMES_SHOWN = 30;

/** The tools that `wanted` names, where `*` stands for any text, and that can be called. */
export function chooseTools(
  listed: readonly ListedTool[],
  wanted: readonly string[],
  warn: (message: string) => void,
): ListedTool[] {
  const chosen = new Set<ListedTool>();
  for (const pattern of wanted) {
    const matches = listed.filter(({ name }) => matchesWildcard(name, pattern));
    if (matches.length === 0 && pattern !== "*") warn(noMatch(pattern, listed));
    for (const tool of matches) chosen.add(tool);
  }
  return listed.filter((tool) => {
    if (!chosen.has(tool)) return false;
    if (Object(tool.execution).taskSupport !== "required") return true;
    warn(`has a tool that was left out: "${tool.name}" runs only as an MCP task.`);
    return false;
  });
}

function noMatch(pattern: string, listed: readonly ListedTool[]): string {
  const names = listed.map(({ name }) => name);
  // People copy the mounted name, with the server's before it.
  const near = nearest(pattern.replace(/^.*?__/, ""), names);
  const more = names.length > MAX_NAMES_SHOWN ? ", …" : ".";
  const hint = near
    ? `Did you mean "${near}"?`
    : `It has: ${names.slice(0, MAX_NAMES_SHOWN).join(", ") || "none"}${more}`;
  return `has no tool that matches ${JSON.stringify(pattern)}. ${hint}`;
}
