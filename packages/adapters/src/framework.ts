import type { AnsweredApproval, JsonSchema, Registry, ToolResult } from "@yantra/core";
import { type Answer, type AnswerOptions, answerOf, COMMON_IMAGES } from "./answers.js";
import type { DeclareOptions } from "./declare.js";
import { GEMINI_NAME, withFitNames, withTrueNames } from "./schemas/parameter-names.js";
import type { ObjectSchema } from "./schemas/portable.js";
import { simpleSchema } from "./schemas/simple.js";

/** The signal comes from the framework's run. */
export type FrameworkOptions = Omit<AnswerOptions, "signal"> & DeclareOptions;

export interface Bridge {
  /** Takes the call's place in the order before it returns. */
  execute(
    name: string,
    input: unknown,
    id?: string,
    signal?: AbortSignal,
    answered?: AnsweredApproval,
  ): Promise<ToolResult>;
  answer(result: ToolResult): Answer;
}

export function bridgeTo(
  registry: Registry,
  { images = true, maxImageSide, maxTools: _, onWarning: __, ...options }: FrameworkOptions,
): Bridge {
  return {
    execute: (name, input, id, signal, answered) =>
      registry.execute(name, input, { id, signal, ...options, ...(answered && { answered }) }),
    answer: (result) => answerOf(result, images ? COMMON_IMAGES : [], maxImageSide),
  };
}

/** For a framework that may hand the tool to any provider: a schema that all take, and the way back from it. */
export function forAnyProvider(
  parameters: JsonSchema,
  warn: (why: string) => void,
): { schema: ObjectSchema; trueInput(input: unknown): unknown } {
  return {
    schema: withFitNames(simpleSchema(parameters, warn), GEMINI_NAME),
    trueInput: (input) => withTrueNames(input, parameters, GEMINI_NAME),
  };
}
