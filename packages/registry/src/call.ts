import type {
  AnsweredApproval,
  Approver,
  CallObserver,
  CallOptions,
  CallStep,
  ObservedCall,
  ToolCall,
} from "@yantra/core";
import { newCallId, type Supervisor } from "@yantra/core/internal";
import type { Turn } from "./call-queue.js";
import { type Clock, createClock } from "./clock.js";
import { contain } from "./observers.js";
import type { Secrets } from "./secrets.js";
import type { SessionViews } from "./sessions.js";
import type { Stopper } from "./stopper.js";

/** What is known of a call so far. */
export type CallRecord = { -readonly [K in keyof ObservedCall]: ObservedCall[K] };

/** One call, from its place in a queue to its answer. */
export interface Call {
  readonly record: CallRecord & { readonly callId: string };
  /** The record without the plugins' secrets. Observers get this very object. */
  readonly observed: ObservedCall;
  readonly options: CallOptions & { readonly answered?: AnsweredApproval };
  /** Its result goes to its parent's code, and to no model. */
  readonly forProgram: boolean;
  readonly turn: Turn;
  readonly session: SessionViews;
  readonly stopper: Stopper;
  readonly clock: Clock;
  /** How many calls it lies below. */
  readonly depth: number;
  /** Whom to ask just now, if there is anybody. */
  approver(): Promise<Approver | undefined>;
  emit(step: CallStep): void;
}

/** Where a call stands: in its session's queue or, for a child call, in its parent's. */
export interface Standing extends Pick<Call, "turn" | "session" | "stopper"> {
  readonly parent?: Call;
  readonly forProgram?: boolean;
}

/** Who hears of a registry's calls, and who answers their questions. */
export interface Audience {
  readonly observers: readonly CallObserver[];
  readonly approve: Approver | undefined;
  readonly supervisor: Supervisor | undefined;
  readonly secrets: Secrets;
}

export function createCall(
  { id, name, input }: ToolCall,
  options: Call["options"],
  { turn, session, stopper, parent, forProgram = false }: Standing,
  { observers, supervisor, approve: usual, secrets }: Audience,
): Call {
  const { onEvent, onProgress, approve: own = usual } = options;
  const [callId, parentId, sessionId] = [newCallId(), parent?.record.callId, session.own.id];
  const record = { callId, parentId, id, sessionId, name, input, effects: [], decision: undefined };
  const observed = secrets.observed(record);
  const listeners = observers.filter((observer) => observer.onEvent);
  let hasEnded = false;

  function emit(step: CallStep): void {
    if (hasEnded) return;
    hasEnded = step.kind === "ended";
    supervisor?.onStep(step, observed, stopper);
    if (onProgress && (step.kind === "started" || step.kind === "progress")) {
      const told = step.kind === "started" ? ({ kind: "tool_execution" } as const) : step;
      contain("onProgress", () => onProgress({ id, sessionId, tool: name, ...told }));
    }
    if (!onEvent && listeners.length === 0) return;
    const event = { callId, parentId, id, sessionId, tool: name, ...step };
    contain("onEvent", () => onEvent?.(event));
    for (const observer of listeners)
      contain("An observer", () => observer.onEvent?.(event, observed));
  }

  async function approver(): Promise<Approver | undefined> {
    if (!own && !(await supervisor?.isAttended())) return undefined;
    const ask: Approver = (request) =>
      supervisor ? supervisor.ask(request, own) : (own?.(request) ?? false);
    return (request) => {
      emit({ kind: "asked", decision: request.decision, preview: request.preview });
      if (!parent) return ask(request);
      // An approver need not answer a call that has been cancelled.
      const cancelled = new Promise<false>((resolve) =>
        request.signal.addEventListener("abort", () => resolve(false)),
      );
      return parent.clock.pausedFor(() => Promise.race([ask(request), cancelled]));
    };
  }

  const depth = parent ? parent.depth + 1 : 0;
  return {
    record,
    observed,
    options,
    forProgram,
    turn,
    session,
    stopper,
    clock: createClock(parent?.clock),
    depth,
    approver,
    emit,
  };
}
