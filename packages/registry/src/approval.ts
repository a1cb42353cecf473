import type {
  ApprovalAnswer,
  ApprovalRequest,
  Approver,
  Decision,
  Effect,
  Session,
  ToolError,
} from "@yantra/core";
import { denial } from "@yantra/core/internal";
import { showControls } from "@yantra/text";
import { messageOf } from "./results.js";
import { type Mask, maskEffects } from "./secrets.js";

export interface Approval {
  approver(): Promise<Approver | undefined>;
  readonly session: Session;
  readonly mask: Mask;
  /** What the call would do, as things stand now. */
  preview(): Promise<string>;
}

type Question = Omit<ApprovalRequest, "preview" | "isRepeatable">;

const MAX_ASKINGS = 3;

/** Rejects with `denied`, unless the verdict is `ask` and the approver says yes. */
export async function requireApproval(
  question: Question,
  { approver, session, mask, preview }: Approval,
): Promise<void> {
  const denied = (more?: string): ToolError => denial(question.decision, more);
  if (question.decision.verdict === "deny") throw denied();
  const { isRepeatable, isGiven, give } = sessionApproval(question, session);
  if (isGiven()) return;
  const approve = await approver();
  if (!approve) {
    throw denied(
      " It needs approval, and there is nobody here to ask. Do without it, or ask the user to change that rule.",
    );
  }

  let shown = await preview();
  for (let asked = 0; asked < MAX_ASKINGS; asked++) {
    let given: ApprovalAnswer;
    try {
      // Copies, so that what runs is what was asked about.
      const effects = structuredClone(maskEffects(question.effects, mask));
      const reply = await approve({
        ...question,
        input: copyOf(mask(question.input)),
        decision: mask(question.decision),
        effects,
        preview: showControls(mask(shown)),
        isRepeatable,
      });
      given = answerIn(reply);
    } catch (error) {
      throw denied(` It needs approval, and asking for it failed: ${messageOf(error)}`);
    }
    const { answer, reason } = given;
    if (answer === "no") throw refusal(question.decision, reason);
    if (answer === "session") give();
    // A file may have changed while the user read the diff.
    const [then, now] = [shown, await preview()];
    if (now === then) return;
    shown = now;
  }
  throw denied(" What it would do keeps changing while approval is asked for. Try again.");
}

/** The approval "for this session" that would cover a question. */
export function sessionApproval(
  { tool, decision, effects }: Pick<Question, "tool" | "decision" | "effects">,
  session: Session,
): { readonly isRepeatable: boolean; isGiven(): boolean; give(): void } {
  const isRepeatable = !effects.some((it) => it.kind === "exec" && it.outsideSandbox);
  const approved = (): Set<string> => session.state("approved", () => new Set<string>());
  const key = JSON.stringify([tool.name, decision.rule, effects.map(likeness)]);
  return {
    isRepeatable,
    isGiven: () => isRepeatable && approved().has(key),
    give: () => void (isRepeatable && approved().add(key)),
  };
}

/** The error for a call to which the user has said no. */
export function refusal(decision: Decision, reason: string | undefined): ToolError {
  return denial(
    decision,
    reason
      ? ` Approval was refused, and the user said: ${JSON.stringify(reason)}`
      : " Approval was refused. Do not try it again; find another way.",
  );
}

/** An approver may be plain JavaScript, so whatever is not exactly a yes is a no. */
export function answerIn(reply: unknown): ApprovalAnswer {
  if (reply === true) return { answer: "once" };
  if (reply === "session") return { answer: "session" };
  const { answer, reason } = Object(reply);
  if (answer === "once" || answer === "session") return { answer };
  return { answer: "no", reason: typeof reason === "string" ? reason.trim() : undefined };
}

/** Approval for a session covers the same command, the same path, or any URL of the same origin. */
function likeness(effect: Effect): unknown {
  if (effect.kind !== "net" || !URL.canParse(effect.url)) return effect;
  return [effect.method, new URL(effect.url).origin];
}

/** A tool's own `parse` may give what cannot be cloned. */
function copyOf(input: unknown): unknown {
  try {
    return structuredClone(input);
  } catch {
    return input;
  }
}
