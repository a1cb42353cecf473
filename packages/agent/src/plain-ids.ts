import type { Message } from "./messages.js";

/** Anthropic refuses a call's id that repeats or has punctuation, as one from another provider may. */
export function withPlainIds(messages: readonly Message[]): Message[] {
  const used = new Set<string>();
  /** Those of the latest reply, whose results come in the same order. */
  const waiting: string[] = [];
  return messages.map((message) => {
    if (message.role === "user") return message;
    const content = message.content.map((part) => {
      if (part.type === "tool-result")
        return { ...part, toolCallId: waiting.shift() ?? part.toolCallId };
      if (part.type !== "tool-call") return part;
      const isSound = /^[\w-]+$/.test(part.toolCallId) && !used.has(part.toolCallId);
      const toolCallId = isSound ? part.toolCallId : `renamed_${used.size}`;
      used.add(toolCallId);
      waiting.push(toolCallId);
      return { ...part, toolCallId };
    });
    return { ...message, content } as Message;
  });
}
