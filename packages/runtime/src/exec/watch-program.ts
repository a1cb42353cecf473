// Shows a program to the workspace's operators, as one running call.
import type { ApprovalAnswer, Decision, Effect, Tool } from "@yantra/core";
import type { Supervisor } from "@yantra/core/internal";

export interface WatchedProgram {
  /** Aborts when an operator stops the program. */
  readonly signal: AbortSignal;
  /** `callId` is that of its entry in the journal. */
  start(callId: string): void;
  /** Why the connection may not be made, unless the operator allows it. An answer lasts for the run. */
  objection(tool: Tool, effect: Effect, decision: Decision): Promise<string | undefined>;
  /** It can no longer be stopped, and its questions are withdrawn. */
  end(): void;
}

const NOBODY =
  "Nobody can be asked under `yantra exec` unless `yantra console` is open. Ask the user to open it, or to change that setting.";

export function watchProgram(
  supervisor: Supervisor,
  { command, sessionId }: { readonly command: string; readonly sessionId: string },
): WatchedProgram {
  const stopped = new AbortController();
  let hasEnded = false;
  const control = {
    stop(): boolean {
      stopped.abort();
      return !hasEnded;
    },
  };
  const decision: Decision = { verdict: "allow", rule: "user", reason: "The user started it." };
  const call = { callId: "", sessionId, name: "exec", input: { command }, effects: [], decision };
  const answers = new Map<string, Promise<string | undefined>>();

  async function ask(
    origin: string,
    subject: Pick<Parameters<Supervisor["ask"]>[0], "tool" | "effects" | "decision">,
  ): Promise<string | undefined> {
    const preview = `connect to ${origin}, until this program ends`;
    supervisor.onStep({ kind: "asked", decision: subject.decision, preview }, call, control);
    try {
      const request = { ...call, ...subject, preview, isRepeatable: false, signal: stopped.signal };
      const { answer, reason } = (await supervisor.ask(request, undefined)) as ApprovalAnswer;
      if (answer === "once" || answer === "session") return undefined;
      return `Approval was refused${reason ? `, and the user said: ${JSON.stringify(reason)}` : "."}`;
    } catch (error) {
      answers.delete(origin);
      return `Asking for approval failed: ${(error as Error).message}`;
    }
  }

  return {
    signal: stopped.signal,
    start(callId): void {
      call.callId = callId;
      for (const kind of ["queued", "started"] as const) supervisor.onStep({ kind }, call, control);
    },
    async objection(tool, effect, decision): Promise<string | undefined> {
      const origin = effect.kind === "net" ? URL.parse(effect.url)?.origin : undefined;
      if (!origin || !(answers.has(origin) || (await supervisor.isAttended()))) return NOBODY;
      const answer = answers.get(origin) ?? ask(origin, { tool, effects: [effect], decision });
      answers.set(origin, answer);
      return answer;
    },
    end(): void {
      hasEnded = true;
      stopped.abort();
    },
  };
}
