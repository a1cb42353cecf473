import { type CallEntry, type CallStep, ToolError } from "@yantra/core";
import type { Supervisor } from "@yantra/core/internal";
import { keptInput } from "@yantra/journal/internal";
import type { Report } from "./messages.js";
import { appendOutput, endOfOutput } from "./output.js";

type Step = Parameters<Supervisor["onStep"]>;

interface LiveCall {
  readonly call: Step[1];
  readonly control: Step[2];
  time: number;
  state: NonNullable<CallEntry["state"]>;
  hasStarted: boolean;
  /** The state that operators know of. */
  reported?: CallEntry["state"];
  output?: string;
  newOutput?: string;
}

/** This process's calls that have yet to end. Noting a step is cheap, and the work is done in a report. */
export interface LiveCalls {
  note: Supervisor["onStep"];
  isEmpty(): boolean;
  /** Its question has been answered. */
  resume(id: string | undefined): void;
  cancel(id: string): boolean;
  /** What has changed since the last report of either kind. */
  takeChanges(): Report[];
  takeAll(): Report[];
}

const TARGETS = ["path", "command", "url", "pattern", "query"];

/** Until the policy has judged a call, the rest of its input may be meant for a denied file. */
const targetIn = (input: unknown): unknown =>
  Object.fromEntries(
    TARGETS.map((name) => [name, Object(input)[name]]).filter(([, it]) => typeof it === "string"),
  );

/** A caller may give anything, and a report is made in a timer, where an exception would end the process. */
function readOr<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** `onLogged` is told when there is an ended call to report. */
export function createLiveCalls(
  mask: (input: unknown) => unknown,
  onLogged: () => void,
  draft?: string,
): LiveCalls {
  const live = new Map<string, LiveCall>();
  /** The calls that were reported, and have ended since. */
  const ended: string[] = [];

  function advance(it: LiveCall, step: CallStep): void {
    if (step.kind === "asked") it.state = "asking";
    else if (step.kind === "started")
      [it.state, it.hasStarted, it.time] = ["started", true, Date.now()];
    else if (step.kind === "progress") {
      // A tool may be plain JavaScript.
      if (typeof step.message !== "string") return;
      it.output = appendOutput(it.output, step.message);
      it.newOutput = appendOutput(it.newOutput, step.message);
    } else {
      live.delete(it.call.callId);
      // The journal writes the entry in an immediate callback, and an operator looks for it on hearing this.
      if (it.reported)
        setImmediate(() => {
          ended.push(it.call.callId);
          onLogged();
        });
    }
  }

  function entryOf({ call, time, state }: LiveCall): CallEntry {
    return {
      id: call.callId,
      parentId: call.parentId,
      time: new Date(time).toISOString(),
      sessionId: call.sessionId,
      tool: readOr("", () => String(call.name).slice(0, 100)),
      input: readOr(null, () => mask(call.decision ? keptInput(call) : targetIn(call.input))),
      verdict: call.decision?.verdict ?? null,
      rule: call.decision?.rule ?? null,
      outcome: "running",
      durationMs: Date.now() - time,
      changed: [],
      state,
      draft,
    };
  }

  function take(isFromStart: boolean): Report[] {
    const reports: Report[] = ended.splice(0).map((id) => ({ type: "gone", id }));
    for (const [id, it] of live) {
      const isNew = isFromStart || !it.reported;
      const text = isNew ? it.output : it.newOutput;
      if (isNew || it.reported !== it.state) reports.push({ type: "call", call: entryOf(it) });
      if (text) reports.push({ type: "output", id, text: endOfOutput(text) });
      [it.reported, it.newOutput] = [it.state, undefined];
    }
    return reports;
  }

  return {
    note(step, call, control): void {
      const known = live.get(call.callId);
      if (known) advance(known, step);
      else if (step.kind === "queued")
        live.set(call.callId, {
          call,
          control,
          time: Date.now(),
          state: "queued",
          hasStarted: false,
        });
    },
    isEmpty: () => live.size === 0,
    resume(id): void {
      const it = live.get(id ?? "");
      if (it?.hasStarted) it.state = "started";
    },
    cancel: (id) =>
      live.get(id)?.control.stop(new ToolError("cancelled", "The user stopped this call.")) ??
      false,
    takeChanges: () => take(false),
    takeAll: () => take(true),
  };
}
