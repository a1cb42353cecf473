import type { Approver, Effect, ObservedCall, Session, Tool } from "@yantra/core";
import type { HostCall } from "@yantra/host";
import { requireApproval } from "./approval.js";
import type { Judgement } from "./grant.js";
import { observeWrite } from "./observers.js";
import type { Pipeline } from "./pipeline.js";
import { describe, previewOf } from "./preview.js";

/** A call whose turn has come, and that has been judged. */
export interface JudgedCall {
  readonly call: ObservedCall;
  readonly tool: Tool;
  readonly judgement: Judgement;
  readonly session: Session;
  signal(): AbortSignal;
  readonly approve: Approver | undefined;
  progress(message: string): void;
}

/** What the host needs in order to serve the call, and to ask back while it does. */
export function hostCallFor(pipeline: Pipeline, judged: JudgedCall): HostCall {
  const { call, tool, session, signal, approve, progress } = judged;
  const { grant } = judged.judgement;
  return {
    workspaceDir: pipeline.workspaceDir,
    maxOutputBytes: pipeline.limits.maxOutputBytes,
    confinements: pipeline.confinements,
    session,
    progress,
    judged: grant.judged,
    decide: grant.decide,
    aroundWrite: (write, work) => observeWrite(pipeline.observers, call, write, work),
    async approve(effect: Effect): Promise<void> {
      const question = {
        ...call,
        tool,
        signal: signal(),
        effects: [effect],
        decision: await grant.ask([effect]),
      };
      await requireApproval(question, { approve, session, preview: async () => describe(effect) });
    },
  };
}

/** Rejects with `denied`, unless the verdict is `ask` and the approver says yes. */
export function approveCall(pipeline: Pipeline, judged: JudgedCall): Promise<void> {
  const { call, tool, session, signal, approve } = judged;
  const preview = (): Promise<string> =>
    previewOf(tool, call, pipeline.host, hostCallFor(pipeline, judged));
  return requireApproval(
    { ...call, tool, signal: signal(), decision: judged.judgement.decision },
    { approve, session, preview },
  );
}
