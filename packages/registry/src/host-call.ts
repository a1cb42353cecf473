import type { Decision, Effect, Tool } from "@yantra/core";
import type { HostCall } from "@yantra/host/internal";
import { requireApproval } from "./approval.js";
import type { Call } from "./call.js";
import type { Judgement } from "./grant.js";
import { observeWrite } from "./observers.js";
import { ownerOf } from "./owners.js";
import type { Pipeline } from "./pipeline.js";
import { describe, previewOf } from "./preview.js";

export interface Judged {
  readonly tool: Tool;
  readonly judgement: Judgement;
}

const PROGRAM_OUTPUT_BYTES = 8 * 1024 * 1024;

export const outputLimit = ({ limits }: Pipeline, { forProgram }: Call): number =>
  Math.max(limits.maxOutputBytes, forProgram ? PROGRAM_OUTPUT_BYTES : 0);

/** What the host needs in order to serve the call, and to ask back while it does. */
export function hostCallFor(
  pipeline: Pipeline,
  call: Call,
  { tool, judgement: { grant } }: Judged,
): HostCall {
  const { names, mask } = pipeline.secrets;
  return {
    workspaceDir: pipeline.workspaceDir,
    maxOutputBytes: outputLimit(pipeline, call),
    confinements: pipeline.confinements,
    session: call.session.own,
    startedAt: performance.now(),
    secrets: { names, areIn: (text) => mask(text) !== text },
    avoidsSandbox: Boolean(ownerOf(tool)?.hosts.length),
    progress: (message) => call.emit({ kind: "progress", message: mask(message) }),
    judged: grant.judged,
    view: grant.view,
    decide: grant.decide,
    aroundWrite: (write, work) => observeWrite(pipeline.observers, call.observed, write, work),
    approve: async (effect) =>
      ask(
        pipeline,
        call,
        { tool, effects: [effect], decision: await grant.ask([effect]) },
        async () => describe(effect),
      ),
  };
}

/** Rejects with `denied`, unless the verdict is `ask` and the approver says yes. */
export function approveCall(pipeline: Pipeline, call: Call, judged: Judged): Promise<void> {
  const { tool, judgement } = judged;
  return ask(
    pipeline,
    call,
    { tool, effects: call.record.effects, decision: judgement.decision },
    () => previewOf(tool, call.record, pipeline.host, hostCallFor(pipeline, call, judged)),
  );
}

function ask(
  { secrets: { mask } }: Pipeline,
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
    { approver, session: session.own, mask, preview },
  );
}
