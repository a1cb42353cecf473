import {
  type Approver,
  type CallObserver,
  type CallOptions,
  type Confinement,
  type Decision,
  isToolError,
  type ObservedCall,
  type ProgressEvent,
  type Tool,
  type ToolCall,
  type ToolResult,
} from "@yantra/core";
import type { Catalog } from "./catalog.js";
import { type Authority, type Judgement, judge } from "./grant.js";
import { approveCall, hostCallFor } from "./host-call.js";
import { toPlainJson } from "./input/plain-json.js";
import { contain, workspaceView } from "./observers.js";
import { failure, fit, messageOf, success } from "./results.js";
import { runTool } from "./run-tool.js";
import type { Sessions } from "./sessions.js";
import type { Stopper } from "./stopper.js";

export interface Pipeline extends Authority {
  readonly catalog: Catalog;
  readonly sessions: Sessions;
  readonly approve: Approver | undefined;
  readonly confinements: readonly Confinement[];
  readonly observers: readonly CallObserver[];
  readonly limits: { maxOutputBytes: number };
}

/** What is known of a call so far. */
type CallRecord = { -readonly [K in keyof ObservedCall]: ObservedCall[K] };

// What every call passes through names its fields, or spreads last. Node 20 gives `{ ...a, b }` a
// new hidden class each time, which costs more than all the rest of the pipeline.

/** The way of a call, from its place in the queue to its answer. */
export async function runCall(
  pipeline: Pipeline,
  { id, name, input }: ToolCall,
  { sessionId = "default", onProgress, approve = pipeline.approve }: CallOptions,
  stopper: Stopper,
): Promise<ToolResult> {
  const { catalog, sessions, host, workspaceDir, observers, limits } = pipeline;
  const call: CallRecord = { id, sessionId, name, input, effects: [], decision: undefined };
  const emit = (event: Pick<ProgressEvent, "kind" | "message">): void => {
    if (onProgress)
      contain("onProgress", () => onProgress({ id, sessionId, tool: name, ...event }));
  };
  const progress = (message: string): void => emit({ kind: "progress", message });
  const { signal } = stopper;

  const { started, session, leave } = sessions.enter(sessionId, catalog.isReadOnly(name));
  let outcome: ToolResult;
  try {
    // Copied before the wait, in which the caller might reuse the object.
    call.input = toPlainJson(input ?? {});
    await stopper.unlessStopped(() => started);
    const { tool, judgement } = await stopper.unlessStopped(() => assess(pipeline, call));
    const judged = { call, tool, judgement, session, signal, approve, progress };
    if (judgement.decision.verdict !== "allow")
      await stopper.unlessStopped(() => approveCall(pipeline, judged));
    emit({ kind: "tool_execution" });
    const view = workspaceView(host, workspaceDir, judgement.grant);
    for (const observer of observers)
      await stopper.unlessStopped(() => observer.before?.(call, view));

    const { maxOutputBytes } = limits;
    const { files, processes, net, close } = host.open(hostCallFor(pipeline, judged));
    const ctx = {
      workspaceDir,
      maxOutputBytes,
      session,
      progress,
      files,
      processes,
      net,
      get signal() {
        return signal();
      },
    };
    outcome = success(await runTool(tool, call.input, ctx, close, stopper));
  } catch (error) {
    outcome = failure(error);
  }
  outcome = await fit(outcome, limits.maxOutputBytes, (text) => host.saveOutput(session, text));

  const result = id === undefined ? outcome : { id, ...outcome };
  for (const observer of observers) {
    await contain("An observer", () => observer.after?.(call, result));
  }
  leave();
  return result;
}

/** The same way, as far as the verdict. */
export async function checkCall(
  pipeline: Pipeline,
  { name, input }: ToolCall,
  { sessionId = "default" }: CallOptions,
): Promise<Decision> {
  try {
    const call = { sessionId, name, input: toPlainJson(input ?? {}), effects: [] };
    return (await assess(pipeline, call)).judgement.decision;
  } catch (error) {
    const code = isToolError(error) ? error.code : "failed";
    return {
      verdict: "deny",
      rule: code === "denied" ? "not_offered" : code,
      reason: messageOf(error),
    };
  }
}

/** Looks up, repairs and validates, collects the effects and asks the policy, noting each in `call`. */
async function assess(
  pipeline: Pipeline,
  call: CallRecord,
): Promise<{ tool: Tool; judgement: Judgement }> {
  const { tool, readInput } = pipeline.catalog.lookUp(call.name);
  call.input = await readInput(call.input);
  call.effects = (tool.effects?.(call.input) ?? []).map((effect) => ({ ...effect }));
  const judgement = await judge(tool, call, pipeline);
  call.decision = judgement.decision;
  return { tool, judgement };
}
