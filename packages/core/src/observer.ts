import type { Effect } from "./effect.js";
import type { Decision } from "./policy.js";
import type { ToolResult } from "./result.js";

export interface ObservedCall {
  readonly id?: string;
  readonly sessionId: string;
  readonly name: string;
  /** As the tool gets it or, for a call refused before that, as it was sent. */
  readonly input: unknown;
  readonly effects: readonly Effect[];
  /** Absent when the call did not reach the policy. */
  readonly decision?: Decision;
}

/** Both hooks are awaited within the call's turn, and get the same `call` object. */
export interface CallObserver {
  /** Before a permitted call runs. Throwing fails the call, which then does not run. */
  before?(call: ObservedCall): void | Promise<void>;
  /** After every call, refused ones too. Throwing leaves the result as it is. */
  after?(call: ObservedCall, result: ToolResult): void | Promise<void>;
}
