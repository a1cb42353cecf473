import type { Effect } from "./effect.js";
import type { ApprovalAnswer } from "./policy.js";

/** A call's question as plain JSON, to be stored and answered later, in any process. */
export interface PendingApproval {
  /** Of this format. Later releases go on reading it. */
  readonly version: 1;
  readonly tool: string;
  /** As it was given, so it may hold secrets. */
  readonly input: unknown;
  readonly sessionId: string;
  readonly effects: readonly Effect[];
  /** The policy's rule that asks, and why. */
  readonly rule: string;
  readonly reason: string;
  /** What to show: the command, the diff or the request, in full. Control characters are spelled out. */
  readonly preview: string;
  /** Whether `"session"` is an answer to offer. Otherwise it counts as `"once"`. */
  readonly isRepeatable: boolean;
  /**
   * A hash of the workspace's path, the tool, input, effects, rule and preview, of where the paths
   * lead, and of the files that the call would write. It is no signature: anybody can compute it.
   */
  readonly fingerprint: string;
}

export interface AnsweredApproval extends ApprovalAnswer {
  readonly pending: PendingApproval;
}
