import { type AnsweredApproval, type PendingApproval, ToolError } from "@yantra/core";
import { denial } from "@yantra/core/internal";
import { showControls } from "@yantra/text";
import { answerIn, refusal, sessionApproval } from "./approval.js";
import type { Call } from "./call.js";
import { fingerprintOf, sortedJson } from "./fingerprint.js";
import { hostCallFor, type Judged } from "./host-call.js";
import type { Pipeline } from "./pipeline.js";
import { previewOf } from "./preview.js";

const CHANGED =
  " It was approved, but the call, its files or the policy have changed since it was shown, so it was not run." +
  " Make the call again if it is still wanted.";

/** The question that the call would put now, if any. `given` is its input before repair. */
export async function pendingFor(
  pipeline: Pipeline,
  call: Call,
  judged: Judged,
  given: unknown,
): Promise<PendingApproval | undefined> {
  const { verdict, rule, reason } = pipeline.secrets.mask(judged.judgement.decision);
  if (verdict !== "ask") return undefined;
  const { isGiven, isRepeatable } = sessionApprovalOf(call, judged);
  if (isGiven()) return undefined;
  const { name: tool, sessionId, effects } = call.observed;
  return {
    version: 1,
    tool,
    input: given,
    sessionId,
    effects: JSON.parse(JSON.stringify(effects)),
    rule,
    reason,
    isRepeatable,
    ...(await asItStands(pipeline, call, judged, given)),
  };
}

/** Rejects, unless the answer is a yes to the very question that the call would put now. */
export async function applyAnswer(
  pipeline: Pipeline,
  call: Call,
  judged: Judged,
  given: unknown,
  answered: AnsweredApproval,
): Promise<void> {
  const { decision } = judged.judgement;
  if (decision.verdict === "deny") throw denial(decision);
  const pending = pendingIn(answered);
  // The rule that the user answered, which may no longer be the one that decides.
  const asked = { verdict: "ask", rule: pending.rule, reason: pending.reason } as const;
  const { answer, reason } = answerIn(answered);
  if (answer === "no") throw refusal(asked, reason);
  const { fingerprint, preview } = await asItStands(pipeline, call, judged, given);
  if (fingerprint !== pending.fingerprint || preview !== pending.preview)
    throw denial(asked, CHANGED);
  if (answer === "session") sessionApprovalOf(call, judged).give();
}

const sessionApprovalOf = (
  { record: { effects }, session }: Call,
  { tool, judgement: { decision } }: Judged,
): ReturnType<typeof sessionApproval> => sessionApproval({ tool, decision, effects }, session.own);

async function asItStands(
  pipeline: Pipeline,
  call: Call,
  judged: Judged,
  given: unknown,
): Promise<Pick<PendingApproval, "preview" | "fingerprint">> {
  const [{ host }, { record, stopper }] = [pipeline, call];
  const hostCall = hostCallFor(pipeline, call, judged);
  const shown = await previewOf(judged.tool, record, host, hostCall, (it) => sortedJson(it, 2));
  // Both inputs: a tool's `parse` may add defaults, and may give what JSON cannot tell apart.
  const facts = [record.name, given, record.input, judged.judgement.decision.rule, shown];
  return {
    preview: showControls(pipeline.secrets.mask(shown)),
    fingerprint: await fingerprintOf(facts, record.effects, host, hostCall, stopper.signal()),
  };
}

/** It has been in the caller's store, and may be anything. */
function pendingIn(answered: unknown): PendingApproval {
  const { pending, answer } = Object(answered);
  const { version, fingerprint, preview, rule, reason } = Object(pending);
  const faults: [boolean, string][] = [
    [
      typeof version === "number" && version !== 1,
      `its pending approval has version ${version}, and this version of Yantra knows only 1`,
    ],
    [
      version !== 1 || [fingerprint, preview, rule, reason].some((it) => typeof it !== "string"),
      '"pending" must be the whole object that check gave',
    ],
    [!["once", "session", "no"].includes(answer), '"answer" must be "once", "session" or "no"'],
  ];
  const fault = faults.find(([isFaulty]) => isFaulty)?.[1];
  if (!fault) return pending;
  throw new ToolError("invalid_input", `The stored answer cannot be used: ${fault}.`);
}
