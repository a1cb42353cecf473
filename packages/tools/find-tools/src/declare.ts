import type { ToolSummary } from "@yantra/core";
import { comment, isIdentifier, typeOf } from "./type-of.js";

/** The tool as a script calls it, in TypeScript. */
export function declare({ name, description, parameters, dataSchema }: ToolSummary): string {
  const member = isIdentifier(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
  const data = dataSchema ? `data: ${typeOf(dataSchema)}` : "data?: unknown";
  return `${comment(description)}\ntools${member}(input: ${typeOf(parameters)}): Promise<{ output: string; ${data} }>`.trimStart();
}
