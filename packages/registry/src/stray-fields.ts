import type { ToolOutput } from "@yantra/core";

export type StrayFieldCheck = (tool: string, output: ToolOutput) => void;

const FIELDS: readonly string[] = ["text", "images", "truncated", "data"];

/** Warns, once for each tool, of fields in its output that reach nobody. */
export function createStrayFieldCheck(warn: (message: string) => void): StrayFieldCheck {
  const warned = new Set<string>();
  return (tool, output) => {
    if (typeof output !== "object" || warned.has(tool)) return;
    const strays = Object.entries(output).flatMap(([key, value]) =>
      FIELDS.includes(key) || value === undefined ? [] : JSON.stringify(key),
    );
    if (strays.length === 0) return;
    warned.add(tool);
    warn(
      `${tool} returned ${strays.slice(0, 10).join(", ")} beside "text", and no caller gets such fields. ` +
        'Put what is for programs in "data", as in { text, data }.',
    );
  };
}
