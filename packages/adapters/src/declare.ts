import type { FunctionDecl, Registry } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";

export interface DeclareOptions {
  /** How many tools to declare, in the order of registration: by default 128 for Chat Completions, 512 for Gemini, and otherwise all. */
  readonly maxTools?: number;
  /** Told of each tool that is left out or declared in part. By default, that is a process warning. */
  readonly onWarning?: (message: string) => void;
}

export const MAX_CHAT_TOOLS = 128;
export const MAX_GEMINI_TOOLS = 512;

/** Declares each tool by itself, so that one for which `declare` throws is left out and costs no other. */
export function declareEach<Declared>(
  registry: Registry,
  { maxTools, onWarning = processWarning }: DeclareOptions,
  declare: (tool: FunctionDecl, warn: (why: string) => void) => Declared,
  apiLimit: number = Number.POSITIVE_INFINITY,
): Declared[] {
  const limit = maxTools ?? apiLimit;
  const declared: Declared[] = [];
  const [warnings, beyond]: [string[], string[]] = [[], []];
  for (const tool of registry.schemas()) {
    try {
      if (declared.length >= limit) beyond.push(tool.name);
      else
        declared.push(
          declare(tool, (why) =>
            warnings.push(`The tool ${tool.name} is offered in part: ${why}.`),
          ),
        );
    } catch (error) {
      warnings.push(`The tool ${tool.name} is left out: ${(error as Error).message}.`);
    }
  }
  if (beyond.length > 0)
    warnings.push(
      `A request takes at most ${limit} tools, so these are left out: ${beyond.join(", ")}. Offer fewer tools to choose which stay.`,
    );
  for (const warning of warnings) onWarning(warning);
  return declared;
}
