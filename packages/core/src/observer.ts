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

/**
 * Both hooks get the same `call` object, and are awaited within the call's turn. A call that ends
 * before its turn, being cancelled or too large, is reported at once.
 */
export interface CallObserver {
  /** Before a permitted call runs. Throwing fails the call, which then does not run. */
  before?(call: ObservedCall): void | Promise<void>;
  /** After every call, refused ones too. Throwing leaves the result as it is. */
  after?(call: ObservedCall, result: ToolResult): void | Promise<void>;
}
