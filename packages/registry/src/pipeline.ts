import {
  type CallOptions,
  type Confinement,
  type Decision,
  isToolError,
  type PendingApproval,
  type Tool,
  type ToolCall,
  type ToolOutput,
  type ToolResult,
} from "@yantra/core";
import type { Access, SessionView } from "@yantra/host/internal";
import type { Audience, Call, CallRecord } from "./call.js";
import type { Catalog } from "./catalog.js";
import { openChildCalls, usesTools } from "./child-calls.js";
import { type Authority, judge } from "./grant.js";
import { approveCall, hostCallFor, type Judged, outputLimit } from "./host-call.js";
import { toPlainJson } from "./input/plain-json.js";
import { contain, notesOf, workspaceView } from "./observers.js";
import { secretFor } from "./owners.js";
import { failure, fit, messageOf, success, withNotes } from "./results.js";
import { runTool } from "./run-tool.js";
import { maskResult } from "./secrets.js";
import type { Sessions } from "./sessions.js";
import { withSignal } from "./stopper.js";
import { applyAnswer, pendingFor } from "./stored-approval.js";
import type { StrayFieldCheck } from "./stray-fields.js";

export interface Pipeline extends Authority, Audience {
  readonly catalog: Catalog;
  readonly sessions: Sessions;
  readonly confinements: readonly Confinement[];
  readonly limits: { maxOutputBytes: number };
  readonly checkFields: StrayFieldCheck;
}

/** The way of a call, from its place in the queue to its answer. */
export async function runCall(pipeline: Pipeline, call: Call): Promise<ToolResult> {
  const { host, observers, secrets } = pipeline;
  const { record, observed, turn, stopper } = call;
  let outcome: ToolResult;
  let judged: Judged | undefined;
  try {
    call.emit({ kind: "queued" });
    // Copied before the wait, in which the caller might reuse the object.
    record.input = toPlainJson(record.input ?? {});
    const { answered } = call.options;
    // Repair may change the input in place.
    const given = answered === undefined ? undefined : toPlainJson(record.input);
    await stopper.unlessStopped(() => turn.started);
    const assessed = await stopper.unlessStopped(() =>
      assess(pipeline, record, stopper.signal, call.options.standIn),
    );
    judged = assessed;
    if (answered !== undefined)
      await stopper.unlessStopped(() => applyAnswer(pipeline, call, assessed, given, answered));
    else if (assessed.judgement.decision.verdict !== "allow")
      await stopper.unlessStopped(() => approveCall(pipeline, call, assessed));
    const output = await runPermitted(pipeline, call, judged);
    outcome = success(output, call.options.withData);
    void contain("onWarning", () => pipeline.checkFields(record.name, output));
  } catch (error) {
    stopper.settle();
    outcome = failure(error);
  }
  // Masked first, so that the cut falls in no secret, and none is saved.
  outcome = await fit(maskResult(outcome, secrets.mask), outputLimit(pipeline, call), (text) =>
    host.saveOutput(call.session.own, text),
  );

  outcome = withNotes(
    outcome,
    secrets.mask(adviceFor(pipeline.catalog, judged?.tool, record.input, outcome)),
  );
  for (const observer of observers) {
    const asked = observer.notes && notesOf(observer, observed, outcome);
    if (asked) outcome = withNotes(outcome, await asked);
  }

  const result = record.id === undefined ? outcome : { id: record.id, ...outcome };
  for (const observer of observers)
    await contain("An observer", () => observer.after?.(observed, result));
  call.emit({ kind: "ended", result });
  turn.leave();
  return result;
}

function adviceFor(
  catalog: Catalog,
  tool: Tool | undefined,
  input: unknown,
  result: ToolResult,
): string[] {
  if (!tool?.habits?.advise) return [];
  const offered = catalog.offered().map(({ name }) => name);
  let advice: unknown;
  void contain(`The advice of ${tool.name}`, () => {
    advice = tool.habits?.advise?.(input, result, offered);
  });
  return typeof advice === "string" ? [advice] : [];
}

/** Tells the observers, and runs the tool with a context that permits its effects. */
async function runPermitted(pipeline: Pipeline, call: Call, judged: Judged): Promise<ToolOutput> {
  const { host, workspaceDir, observers } = pipeline;
  const { record, stopper } = call;
  call.emit({ kind: "started" });
  const hostCall = hostCallFor(pipeline, call, judged);
  let access: Access | undefined;
  const { denies, ignoreRules } = workspaceView(host, workspaceDir, judged.judgement.grant.ask);
  const view = {
    denies,
    ignoreRules,
    quietSince: () => access?.quietSince?.(),
    exitCode: () => access?.exitCode?.(),
    backgroundEnded: () => access?.backgroundEnded?.(),
  };
  for (const observer of observers)
    await stopper.unlessStopped(() => observer.before?.(call.observed, view));

  access = host.open(hostCall);
  const { files, processes, net, close, markChanged } = access;
  const children = openChildCalls(pipeline, call, (...child) =>
    runCall(...child).finally(markChanged),
  );
  const ctx = withSignal(stopper, {
    callId: record.callId,
    workspaceDir,
    maxOutputBytes: hostCall.maxOutputBytes,
    forProgram: call.forProgram,
    session: call.session.forTools,
    progress: hostCall.progress,
    secret: (name: string) => secretFor(judged.tool, name),
    files,
    processes,
    net,
    tools: children.tools,
  });
  const closeAll = children.close
    ? async () => void (await Promise.all([close(), children.close?.()]))
    : close;
  return runTool(
    judged.tool,
    record.input,
    ctx,
    { close: closeAll, obstacle: access.obstacle },
    call,
  );
}

/** The same way, as far as the verdict. */
export async function checkCall(
  pipeline: Pipeline,
  { name, input }: ToolCall,
  { sessionId = "default" }: CallOptions,
): Promise<Decision> {
  try {
    const call = { sessionId, name, input: toPlainJson(input ?? {}), effects: [] };
    return pipeline.secrets.mask((await assess(pipeline, call)).judgement.decision);
  } catch (error) {
    return pipeline.secrets.mask(decisionFor(error));
  }
}

/** As far as the question, in the call's turn. Nobody hears of it. */
export async function checkInTurn(
  pipeline: Pipeline,
  call: Call,
): Promise<Decision & { readonly pending?: PendingApproval }> {
  const { record, turn, stopper } = call;
  try {
    const given = toPlainJson(record.input ?? {});
    record.input = toPlainJson(given);
    await stopper.unlessStopped(() => turn.started);
    const judged = await stopper.unlessStopped(() => assess(pipeline, record, stopper.signal));
    const pending = await stopper.unlessStopped(() => pendingFor(pipeline, call, judged, given));
    return { ...pipeline.secrets.mask(judged.judgement.decision), ...(pending && { pending }) };
  } catch (error) {
    return pipeline.secrets.mask(decisionFor(error));
  } finally {
    turn.leave();
  }
}

function decisionFor(error: unknown): Decision {
  const code = isToolError(error) ? error.code : "failed";
  return {
    verdict: "deny",
    rule: code === "denied" ? "not_offered" : code,
    reason: messageOf(error),
  };
}

/** Looks up, repairs and validates, collects the effects and asks the policy, noting each in `call`. */
async function assess(
  pipeline: Pipeline,
  call: CallRecord,
  signal?: () => AbortSignal,
  standIn?: Tool,
): Promise<Judged> {
  const { tool, readInput } = pipeline.catalog.lookUp(call.name, standIn);
  call.input = await readInput(call.input, signal);
  const access = tool.safetyTier === "read_only" ? "read" : "write";
  const { host, sessions } = pipeline;
  const view = (): SessionView | undefined =>
    host.viewOf?.((key) => sessions.find(call.sessionId, key));
  call.effects = (tool.effects?.(call.input) ?? []).map((effect) => {
    if (usesTools(effect)) return { ...effect, access: effect.access ?? access };
    const cwd =
      effect?.kind === "exec" && effect.keepState && effect.cwd === undefined && view()?.folder;
    return cwd ? { ...effect, cwd } : { ...effect };
  });
  const judgement = await judge(tool, call, pipeline, view);
  call.decision = judgement.decision;
  return { tool, judgement };
}
