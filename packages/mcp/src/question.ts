import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { ApprovalRequest } from "@yantra/core";

/** How long a person has to answer. */
export const PATIENCE_MS: number = 10 * 60_000;

const MAX_PREVIEW_LENGTH = 200_000;

/** The form that a client shows. Accepting it approves the call. */
export function formFor({
  tool,
  decision,
  preview,
  isRepeatable,
}: ApprovalRequest): ElicitRequestFormParams {
  const excess = preview.length - MAX_PREVIEW_LENGTH;
  const shown =
    excess > 0
      ? `${preview.slice(0, MAX_PREVIEW_LENGTH)}\n(${excess} more characters are not shown)`
      : preview;
  const remember = {
    type: "boolean",
    title: "Do not ask again in this session",
    default: false,
  } as const;
  return {
    message: `Allow ${tool.name}? ${decision.reason}\n\n${shown}`.toWellFormed(),
    requestedSchema: { type: "object", properties: isRepeatable ? { remember } : {} },
  };
}

/** From what a client sent, which may be anything. */
export function answerIn(response: unknown): boolean | "session" {
  const { action, content } = Object(response);
  return action === "accept" && (Object(content).remember === true ? "session" : true);
}
