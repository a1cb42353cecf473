import type { ToolCall } from "./registry.js";
import type { ToolResult } from "./result.js";
import type { FunctionDecl, Tool } from "./tool.js";

export interface ChildCallOptions {
  /** Cancels these calls alone. */
  readonly signal?: AbortSignal;
  /** Results carry `data`, where their tool gives any. */
  readonly withData?: boolean;
  /** No model will read the results: output may be 8 MB long, and each tool sees `ctx.forProgram`. */
  readonly forProgram?: boolean;
}

/** What can be known of a tool without calling it. */
export type ToolSummary = Pick<Tool, keyof FunctionDecl | "safetyTier" | "deferred" | "dataSchema">;

/**
 * The other tools, for a tool that declares `{ kind: "use", service: "tools" }`. A child call is judged,
 * approved and recorded like any other, and is undone with its parent. It is cancelled if its parent ends first.
 */
export interface Tools {
  /** The declarations of the tools that it may call, except deferred ones. */
  schemas(): FunctionDecl[];
  /** Every tool that its own caller may call, of any tier, and deferred ones too. */
  list(): ToolSummary[];
  /** Child calls take effect in the order given. Never rejects. */
  execute(name: string, input?: unknown, options?: ChildCallOptions): Promise<ToolResult>;
  executeAll(calls: readonly ToolCall[], options?: ChildCallOptions): Promise<ToolResult[]>;
}
