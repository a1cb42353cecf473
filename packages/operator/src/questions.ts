import type { ApprovalAnswer, ApprovalRequest, Approver, WaitingApproval } from "@yantra/core";
import { newCallId } from "@yantra/core/internal";

type Reply = Awaited<ReturnType<Approver>>;

/** This process's questions that have yet to be answered. */
export interface Questions {
  ask(request: ApprovalRequest, own: Approver | undefined): Promise<Reply>;
  answer(id: string, answer: ApprovalAnswer): boolean;
  list(): WaitingApproval[];
}

interface QuestionOptions {
  readonly waitMs: number;
  readonly draft?: string;
  mask(input: unknown): unknown;
  isAttended(): Promise<boolean>;
  onChange(): void;
}

const CHECK_EVERY_MS = 1000;
const ADVICE = "Do without it, or tell the user what you need.";

export function createQuestions({
  waitMs,
  mask,
  draft,
  isAttended,
  onChange,
}: QuestionOptions): Questions {
  const waiting = new Map<string, { shown: WaitingApproval; settle(it: ApprovalAnswer): void }>();

  /** Returns the function that stops the wait. */
  function boundWait(giveUp: (why: Error) => void): () => void {
    const limit = setTimeout(
      () => giveUp(new Error(`nobody answered within ${waitMs / 1000} s. ${ADVICE}`)),
      waitMs,
    );
    const check = setInterval(async () => {
      if (!(await isAttended()))
        giveUp(new Error(`the console was closed before anybody answered. ${ADVICE}`));
    }, CHECK_EVERY_MS);
    return () => [limit, check].forEach(clearTimeout);
  }

  async function ask(request: ApprovalRequest, own: Approver | undefined): Promise<Reply> {
    request.signal.throwIfAborted();
    const shown = { ...describe(request, own ? undefined : waitMs, mask), draft };
    // The call's own approver stops asking if the call is cancelled, or if the operator is first.
    const withdrawn = new AbortController();
    const withdraw = (): void => withdrawn.abort(request.signal.reason);
    request.signal.addEventListener("abort", withdraw);
    let stopWaiting: (() => void) | undefined;
    try {
      return await new Promise((resolve, reject) => {
        function settle(answer: ApprovalAnswer): void {
          resolve(answer);
          withdrawn.abort(new DOMException("The operator has answered.", "AnsweredElsewhere"));
        }
        withdrawn.signal.addEventListener("abort", () => reject(withdrawn.signal.reason));
        waiting.set(shown.id, { shown, settle });
        onChange();
        if (!own) stopWaiting = boundWait(reject);
        else Promise.resolve(own({ ...request, signal: withdrawn.signal })).then(resolve, reject);
      });
    } finally {
      stopWaiting?.();
      request.signal.removeEventListener("abort", withdraw);
      waiting.delete(shown.id);
      onChange();
    }
  }

  return {
    async ask(request, own): Promise<Reply> {
      const reply = await ask(request, own);
      const { answer, isUnseen } = Object(reply);
      const isPassedOn = own && answer === "no" && isUnseen === true && (await isAttended());
      return isPassedOn ? ask(request, undefined) : reply;
    },
    answer(id, answer): boolean {
      waiting.get(id)?.settle(answer);
      return waiting.delete(id);
    },
    list: () => [...waiting.values()].map(({ shown }) => shown),
  };
}

function describe(
  { callId = "", tool, input, preview, sessionId, decision, isRepeatable }: ApprovalRequest,
  waitMs: number | undefined,
  mask: QuestionOptions["mask"],
): WaitingApproval {
  const now = Date.now();
  return {
    id: newCallId(),
    callId,
    tool: tool.name,
    input: mask(input),
    preview,
    sessionId,
    rule: decision.rule,
    reason: decision.reason,
    isRepeatable,
    askedAt: new Date(now).toISOString(),
    expiresAt: waitMs === undefined ? undefined : new Date(now + waitMs).toISOString(),
  };
}
