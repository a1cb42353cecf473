import type { Files } from "./files.js";
import type { Net } from "./net.js";
import type { Processes } from "./processes.js";
import type { Tools } from "./tools.js";

/** A tool's only way to the machine. It permits the call's effects, until the call ends. */
export interface ToolContext {
  /** The id that this call has in events, approvals and the journal. */
  readonly callId: string;
  /** Aborts on timeout or cancellation. Whatever the tool returns soon after joins the error. */
  readonly signal: AbortSignal;
  /** Absolute, with links resolved. In a draft, it is a longer path that leads to the draft's files. */
  readonly workspaceDir: string;
  /** Output longer than this is cut, and saved for the model to read in parts. */
  readonly maxOutputBytes: number;
  /** A script will read the result, and no model, so defaults that only spare a model's context need not apply. */
  readonly forProgram?: boolean;
  readonly session: Session;
  readonly files: Files;
  readonly processes: Processes;
  readonly net: Net;
  readonly tools: Tools;
  /** The value of a variable in the `secrets` of this tool's plugin. Throws if it is not there, or is not set. */
  secret(name: string): string;
  /** Tells whoever is watching how the call is getting on. */
  progress(message: string): void;
}

/** Calls with the same session id share an order, and this. */
export interface Session {
  readonly id: string;
  /** The value kept under `key`. It is made at first use and disposed when the session ends. All tools share the keys. */
  state<T>(key: string, create: () => T, dispose?: (value: T) => void | Promise<void>): T;
}

export interface ProgressEvent {
  /** `tool_execution` when a permitted call starts; `progress` for each `ctx.progress()`. */
  readonly kind: "tool_execution" | "progress";
  readonly tool: string;
  readonly sessionId: string;
  /** The call's id, where the caller gave one. */
  readonly id?: string;
  readonly message?: string;
}
