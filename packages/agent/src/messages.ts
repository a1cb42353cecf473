import type { LanguageModelV3Message, LanguageModelV3ToolResultPart } from "@ai-sdk/provider";
import { answerOf, COMMON_IMAGES } from "@yantra/adapters/internal";
import type { ToolResult } from "@yantra/core";

export type Message = Exclude<LanguageModelV3Message, { role: "system" }>;
export type AssistantContent = Extract<Message, { role: "assistant" }>["content"];
export type ResultPart = LanguageModelV3ToolResultPart;

export interface CallName {
  readonly id: string;
  readonly name: string;
}

export const userMessage = (text: string): Message => ({
  role: "user",
  content: [{ type: "text", text: text.toWellFormed() }],
});

export function resultMessage(
  { id, name }: CallName,
  result: ToolResult,
  takesImages = true,
): Message {
  const { ok, text, images } = answerOf(result, takesImages ? COMMON_IMAGES : []);
  const pictures = images.map(({ mediaType, data }) => ({
    type: "image-data" as const,
    mediaType,
    data,
  }));
  const output: ResultPart["output"] =
    pictures.length > 0
      ? { type: "content", value: [{ type: "text", text }, ...pictures] }
      : { type: ok ? "text" : "error-text", value: text };
  return {
    role: "tool",
    content: [{ type: "tool-result", toolCallId: id, toolName: name, output }],
  };
}

/** The calls of the last reply that have no result, as a kill leaves them. Results come in the calls' order. */
export function unansweredCalls(messages: readonly Message[]): CallName[] {
  const at = messages.findLastIndex(({ role }) => role !== "tool");
  const reply = messages[at];
  if (reply?.role !== "assistant") return [];
  return reply.content
    .flatMap((part) =>
      part.type === "tool-call" ? { id: part.toolCallId, name: part.toolName } : [],
    )
    .slice(messages.length - at - 1);
}
