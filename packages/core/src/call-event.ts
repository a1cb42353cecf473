import type { Decision } from "./policy.js";
import type { ToolResult } from "./result.js";

/** Which call an event, an approval or a journal entry is about. */
export interface CallIdentity {
  /** Made by Yantra: twelve hexadecimal digits. */
  readonly callId: string;
  /** The `callId` of the call whose tool made this one, through `ctx.tools`. */
  readonly parentId?: string;
  /** The caller's own id for it, if it gave one. */
  readonly id?: string;
  readonly sessionId: string;
  readonly tool: string;
}

/** A step of a call. Each call has one `queued` first and one `ended` last, also if it is refused. */
export type CallStep =
  | { readonly kind: "queued" }
  /** It waits for an approver: before it starts or, for a connection, while it runs. */
  | { readonly kind: "asked"; readonly decision: Decision; readonly preview: string }
  | { readonly kind: "started" }
  | { readonly kind: "progress"; readonly message: string }
  | { readonly kind: "ended"; readonly result: ToolResult };

export type CallEvent = CallIdentity & CallStep;
