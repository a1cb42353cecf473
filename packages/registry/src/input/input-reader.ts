import { createPacer, type Tool, ToolError } from "@yantra/core";
import { messageOf } from "../results.js";
import { checkInput } from "./check-input.js";
import { compileSchema } from "./compile-schema.js";
import { describeShape } from "./explain.js";
import { hasManyValues, toPlainJson } from "./plain-json.js";

/** From plain JSON, or its text, to what the tool takes. Rejects with `invalid_input`. */
export type InputReader = (sent: unknown, signal?: () => AbortSignal) => Promise<unknown>;

export function createInputReader(tool: Tool): InputReader {
  const compiled = compileSchema(tool.parameters, Boolean(tool.parse));
  const { schema, lookup } = compiled;

  return async (sent, signal) => {
    try {
      const given = typeof sent === "string" ? await fromText(sent) : sent;
      const input = hasManyValues(given)
        ? await (await import("../check-in-thread.js")).checkInThread(given, tool, signal?.())
        : checkInput(given, compiled);
      return tool.parse ? await tool.parse(input) : input;
    } catch (error) {
      const problems = messageOf(error).replace(/\.$/, "");
      throw new ToolError(
        "invalid_input",
        `Invalid input for ${tool.name}: ${problems}. Expected ${describeShape(schema, lookup)}.`,
      );
    }
  };
}

async function fromText(text: string): Promise<unknown> {
  // Providers send an empty string for a call with no arguments.
  if (text.trim() === "") return {};
  const pacer = createPacer();
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(
      `it is not JSON, or was cut off (${messageOf(error)}). Send the whole call again`,
    );
  }
  if (pacer.isDue()) await pacer.pause();
  return toPlainJson(parsed);
}
