import type { ErrorCode, PendingApproval, Registry, ToolResult } from "@yantra/core";
import type { Bridge } from "./framework.js";

/** One conversation's pending approvals, by the id of their tool call. A `Map` is one. */
export interface ApprovalStore {
  get(id: string): PendingApproval | undefined | Promise<PendingApproval | undefined>;
  /** It is awaited. */
  set(id: string, pending: PendingApproval): unknown;
  /** It is awaited before the call runs. `false` means that another process took it first, and refuses the call. */
  delete(id: string): unknown;
}

export interface ApprovalOptions {
  /** Puts questions through the framework's own approval flow, and keeps here what was asked. */
  readonly approvals?: ApprovalStore;
}

export interface FlowCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  readonly signal?: AbortSignal;
  /** The framework may have asked about this very call before, and have had no answer. */
  readonly mayBeRepeat?: boolean;
}

/**
 * A framework runs the rest of a turn while one call waits, and resumes approved calls in any order.
 * So a turn ends at its first question: the calls after it are answered, but not run. `key` is any
 * object that stands for the turn.
 */
export interface ApprovalFlow {
  /** For each of a turn's calls, in order: whether the framework must ask. If so, the question has been stored. */
  mustWait(key: object, call: FlowCall): Promise<boolean>;
  endTurn(key: object): void;
  /** For a call that did not have to wait. */
  run(key: object, call: FlowCall): Promise<ToolResult>;
  /** For a call that the user has approved. */
  resume(call: FlowCall, answer: "once" | "session"): Promise<ToolResult>;
  /** For a call that the framework takes as approved whether or not it has asked about it. */
  resumeOrRun(key: object, call: FlowCall): Promise<ToolResult>;
}

interface Turn {
  /** Resolves when each call so far has been checked. */
  checked: Promise<unknown>;
  /** The call that waits for approval, once there is one. */
  waiting?: FlowCall;
  /** The ids of the calls after that one. */
  readonly behind: Set<string>;
}

const failure = (id: string, code: ErrorCode, message: string): ToolResult => ({
  id,
  ok: false,
  error: { code, message },
});

const LOST =
  "This call was approved, but the record of what was shown is missing or has been used, so it was not run. Make the call again if it is still wanted.";
const UNPLACED =
  "This call was not run, because its place among this reply's calls is not known once its tool is always approved. Make it in a reply of its own.";

export function createApprovalFlow(
  registry: Registry,
  bridge: Bridge,
  store: ApprovalStore,
  sessionId: string | undefined,
): ApprovalFlow {
  if ([store.get, store.set, store.delete].some((it) => typeof it !== "function"))
    throw new TypeError("`approvals` must be a Map, or an object with get, set and delete.");
  const turns = new WeakMap<object, Turn>();
  /** The latest look into the store for a call that has no place in a turn. */
  let lookedUp: Promise<unknown> = Promise.resolve();

  async function check(turn: Turn, call: FlowCall): Promise<boolean> {
    const { id, name, input } = call;
    if (turn.waiting && turn.waiting.id !== id) {
      turn.behind.add(id);
      return false;
    }
    // A framework that starts the call before this one at once does so now, and the preview sees its changes.
    await new Promise((resolve) => setTimeout(resolve));
    const { pending } = await registry.check(name, input, { sessionId, withPending: true });
    if (!pending) return false;
    turn.waiting = call;
    // The user may be reading the first preview, and the answer will be to that one.
    if (!(call.mayBeRepeat && (await store.get(id)))) await store.set(id, pending);
    return true;
  }

  const flow: ApprovalFlow = {
    mustWait(key, call): Promise<boolean> {
      const turn = turns.get(key) ?? { checked: Promise.resolve(), behind: new Set() };
      turns.set(key, turn);
      const answer = turn.checked.then(() => check(turn, call));
      turn.checked = answer;
      return answer;
    },

    endTurn: (key) => void turns.delete(key),

    async run(key, { id, name, input, signal }): Promise<ToolResult> {
      const turn = turns.get(key);
      if (!turn?.behind.has(id)) return bridge.execute(name, input, id, signal);
      const why = `This call was not run, because an earlier one in the same reply (${turn.waiting?.name}) had to wait for approval.`;
      return failure(id, "cancelled", `${why} Make it again if it is still wanted.`);
    },

    async resume({ id, name, input, signal }, answer): Promise<ToolResult> {
      const pending = await store.get(id);
      if (!pending || (await store.delete(id)) === false) return failure(id, "denied", LOST);
      return bridge.execute(name, input, id, signal, { pending, answer });
    },

    async resumeOrRun(key, call): Promise<ToolResult> {
      const hasCompany = turns.has(key);
      // One at a time, or a store that answers out of order would reorder the calls.
      const stored = lookedUp.then(() => store.get(call.id));
      lookedUp = stored.catch(() => {});
      if (await stored) return flow.resume(call, "session");
      return hasCompany ? failure(call.id, "cancelled", UNPLACED) : flow.run(key, call);
    },
  };
  return flow;
}
