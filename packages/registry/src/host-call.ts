import type { Decision, Effect, Tool } from "@yantra/core";
import type { HostCall } from "@yantra/host/internal";
import { requireApproval } from "./approval.js";
import type { Call } from "./call.js";
import type { Judgement } from "./grant.js";
import { observeWrite } from "./observers.js";
import type { Pipeline } from "./pipeline.js";
import { describe, previewOf } from "./preview.js";

export interface Judged {
  readonly tool: Tool;
  readonly judgement: Judgement;
}

/** What the host needs in order to serve the call, and to ask back while it does. */
export function hostCallFor(
  pipeline: Pipeline,
  call: Call,
  { tool, judgement: { grant } }: Judged,
): HostCall {
  return {
    workspaceDir: pipeline.workspaceDir,
    maxOutputBytes: pipeline.limits.maxOutputBytes,
    confinements: pipeline.confinements,
    session: call.session.own,
    startedAt: performance.now(),
    progress: (message) => call.emit({ kind: "progress", message }),
    judged: grant.judged,
    view: grant.view,
    decide: grant.decide,
    aroundWrite: (write, work) => observeWrite(pipeline.observers, call.record, write, work),
    approve: async (effect) =>
      ask(call, { tool, effects: [effect], decision: await grant.ask([effect]) }, async () =>
        describe(effect),
      ),
  };
}

/** Rejects with `denied`, unless the verdict is `ask` and the approver says yes. */
export function approveCall(pipeline: Pipeline, call: Call, judged: Judged): Promise<void> {
  const { tool, judgement } = judged;
  return ask(call, { tool, effects: call.record.effects, decision: judgement.decision }, () =>
    previewOf(tool, call.record, pipeline.host, hostCallFor(pipeline, call, judged)),
  );
}

function ask(
  { record, stopper, approver, session }: Call,
  subject: {
    readonly tool: Tool;
    readonly effects: readonly Effect[];
    readonly decision: Decision;
  },
  preview: () => Promise<string>,
): Promise<void> {
  return requireApproval(
    { ...record, ...subject, signal: stopper.signal() },
    { approver, session: session.own, preview },
  );
}
