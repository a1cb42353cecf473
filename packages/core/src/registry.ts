import type { CallEvent } from "./call-event.js";
import type { ProgressEvent } from "./context.js";
import type { AnsweredApproval, PendingApproval } from "./pending-approval.js";
import type { Approver, Decision } from "./policy.js";
import type { ToolResult } from "./result.js";
import type { FunctionDecl, Tool } from "./tool.js";

export interface ToolCall {
  readonly id?: string;
  readonly name: string;
  /** An object, or the JSON text of one. */
  readonly input?: unknown;
}

export interface CallOptions {
  /** Calls of one session take effect in the order given. Default `default`. */
  readonly sessionId?: string;
  readonly signal?: AbortSignal;
  readonly onProgress?: (event: ProgressEvent) => void;
  /** Hears of each step of these calls, and of their child calls. */
  readonly onEvent?: (event: CallEvent) => void;
  /** Answers this call's `ask` verdicts, in place of the registry's approver. */
  readonly approve?: Approver;
  /** Results carry `data`, where their tool gives any. */
  readonly withData?: boolean;
  /**
   * Runs in place of the registered tool of the same name and safety tier, which must be on offer. It is for
   * another form of that tool's work, such as an upload, and is judged by its own effects.
   */
  readonly standIn?: Tool;
}

export interface Registry {
  /** Throws for a name that is taken, or a tool or schema that is malformed. */
  register(tool: Tool): void;
  /** The tools on offer, except deferred ones, in the order they were registered. */
  tools(): Tool[];
  /** Declarations for a model: of all tools but the deferred ones, or of those named. */
  schemas(filter?: readonly string[]): FunctionDecl[];
  /**
   * A view that shows and runs only the chosen tools; a call to another is denied, with `reason`.
   * It shares all else with this registry: sessions, their order, `register` and `close`.
   * Throws for a name that is not registered.
   */
  subset(choice: readonly string[] | ((tool: Tool) => boolean), reason?: string): Registry;
  /** The verdict on a call, without running it or asking anybody. */
  check(
    name: string,
    input?: unknown,
    options?: Pick<CallOptions, "sessionId"> & {
      /**
       * Waits for the session's earlier calls. Then, if the call needs an approval that the session
       * has not been given, the decision carries `pending`.
       */
      readonly withPending?: boolean;
    },
  ): Promise<Decision & { readonly pending?: PendingApproval }>;
  /** Takes its place in the session's order at once, before it returns. Never rejects. */
  execute(
    name: string,
    input?: unknown,
    options?: CallOptions & {
      readonly id?: string;
      /**
       * Settles this call's own question, and no other. The call is denied unless the answer is a
       * yes and, when its turn comes, it still has the pending approval's fingerprint.
       */
      readonly answered?: AnsweredApproval;
    },
  ): Promise<ToolResult>;
  /** One turn of a model: a result for each call, in order. Of over 1,000 calls it runs none. Never rejects. */
  executeAll(calls: readonly ToolCall[], options?: CallOptions): Promise<ToolResult[]>;
  setMaxOutputBytes(bytes: number): void;
  /** After the calls that it has queued, ends a session: its processes, sandbox, cookies and approvals. */
  closeSession(sessionId: string): Promise<void>;
  /** Cancels every call, waits for their processes to end, and disposes of the sessions. */
  close(): Promise<void>;
}
