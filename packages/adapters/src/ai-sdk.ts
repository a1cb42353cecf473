import type { Registry, ToolResult } from "@yantra/core";
import { jsonSchema, type Tool, type ToolResultPart } from "ai";
import type { Answer } from "./answers.js";
import { bridgeTo, type FrameworkOptions } from "./framework.js";
import { portableSchema } from "./schemas/portable.js";

export type { FrameworkOptions };

/** The `tools` for `generateText`, `streamText` or an agent. Each one's output is the registry's result. */
export function toAiSdkTools(
  registry: Registry,
  options: FrameworkOptions = {},
): Record<string, Tool<unknown, ToolResult>> {
  const bridge = bridgeTo(registry, options);
  return Object.fromEntries(
    registry
      .schemas()
      .map(({ name, description, parameters }): [string, Tool<unknown, ToolResult>] => [
        name,
        {
          description,
          // With no validator, so that the registry gets to repair the input.
          inputSchema: jsonSchema(portableSchema(parameters) as Parameters<typeof jsonSchema>[0]),
          // Left unsaid, OpenAI's Responses API would make every optional parameter required.
          strict: false,
          execute: (input, { toolCallId, abortSignal }) =>
            bridge.execute(name, input, toolCallId, abortSignal),
          toModelOutput: ({ output }) => modelOutput(bridge.answer(output)),
        },
      ]),
  );
}

function modelOutput({ ok, text, images }: Answer): ToolResultPart["output"] {
  if (images.length === 0) return { type: ok ? "text" : "error-text", value: text };
  const pictures = images.map(({ mediaType, data }) => ({
    type: "image-data" as const,
    mediaType,
    data,
  }));
  return { type: "content", value: [{ type: "text", text }, ...pictures] };
}
