import { type ValidationResult, validate } from "@cfworker/json-schema";
import { type Tool, ToolError } from "@yantra/core";
import { messageOf } from "../results.js";
import { compileSchema } from "./compile-schema.js";
import { describeProblems, describeShape } from "./explain.js";
import { toPlainJson } from "./plain-json.js";
import { repair } from "./repair.js";

/** From plain JSON, or its text, to what the tool takes. Rejects with `invalid_input`. */
export type InputReader = (sent: unknown) => Promise<unknown>;

export function createInputReader(tool: Tool): InputReader {
  const { schema, lookup } = compileSchema(tool);
  const check = (input: unknown, stopAtFirst = true): ValidationResult =>
    validate(input, schema, "2020-12", lookup, stopAtFirst);

  function problemsIn(input: unknown): string {
    try {
      return describeProblems(check(input, false).errors, schema);
    } catch {
      // The validator overflows the stack when it finds some hundred thousand.
      return describeProblems(check(input).errors, schema);
    }
  }

  return async (sent) => {
    try {
      let input = typeof sent === "string" ? fromText(sent) : sent;
      if (!check(input).valid) {
        input = repair(input, schema, lookup);
        if (!check(input).valid) throw new Error(problemsIn(input));
      }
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

function fromText(text: string): unknown {
  // Providers send an empty string for a call with no arguments.
  if (text.trim() === "") return {};
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(
      `it is not JSON, or was cut off (${messageOf(error)}). Send the whole call again`,
    );
  }
  return toPlainJson(parsed);
}
