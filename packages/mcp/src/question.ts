import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { ApprovalAnswer, ApprovalRequest } from "@yantra/core";

/** How long a person has to answer. */
export const PATIENCE_MS: number = 10 * 60_000;

/** With no user, as under `codex exec`, a client cancels a form sooner than a person could read it. */
const READING_MS = 1000;

const MAX_PREVIEW_LENGTH = 200_000;

type Choice = ApprovalAnswer["answer"];

const LABELS: Readonly<Record<Choice, string>> = {
  no: "No",
  once: "Yes, once",
  session: "Yes, for this session",
};

/** "No" is first, since a client may start on the first choice whatever the default. */
const choicesFor = ({ isRepeatable }: ApprovalRequest): Choice[] =>
  isRepeatable ? ["no", "once", "session"] : ["no", "once"];

/** The form that a client shows, which has one required choice. */
export function formFor(request: ApprovalRequest): ElicitRequestFormParams {
  const { tool, decision, preview } = request;
  const excess = preview.length - MAX_PREVIEW_LENGTH;
  const shown =
    excess > 0
      ? `${preview.slice(0, MAX_PREVIEW_LENGTH)}\n(${excess} more characters are not shown)`
      : preview;
  const choices = choicesFor(request);
  return {
    mode: "form",
    message: `Allow ${tool.name}? ${decision.reason}\n\n${shown}`.toWellFormed(),
    requestedSchema: {
      type: "object",
      properties: {
        answer: {
          type: "string",
          title: "Allow this call?",
          enum: choices,
          // Later revisions prefer `oneOf` for labels, which a client of 2025-06-18 does not know.
          enumNames: choices.map((choice) => LABELS[choice]),
          default: "no",
        },
      },
      required: ["answer"],
    },
  };
}

/** From what a client sends, which may be anything. Rejects if it accepted without a valid choice. */
export async function answerIn(
  response: unknown,
  request: ApprovalRequest,
): Promise<ApprovalAnswer> {
  const askedAt = performance.now();
  const { action, content } = Object(await response);
  if (action === "cancel" && performance.now() - askedAt < READING_MS)
    return { answer: "no", isUnseen: true };
  if (action !== "accept") return { answer: "no" };
  const choices = choicesFor(request);
  // Leaving the sandbox, the one thing that is not repeatable, takes an explicit choice.
  const given = Object(content).answer ?? (request.isRepeatable && olderAnswerIn(content ?? {}));
  if (choices.includes(given)) return { answer: given };
  throw new Error(
    `the client accepted the form without one of its choices (${choices.join(", ")}) as "answer". Tell the user.`,
  );
}

/** Programs written for the first release approve by accepting, with at most a boolean `remember`. */
function olderAnswerIn(content: unknown): Choice | undefined {
  const sent = JSON.stringify(content);
  if (sent === '{"remember":true}') return "session";
  return sent === "{}" || sent === '{"remember":false}' ? "once" : undefined;
}
