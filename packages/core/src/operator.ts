import type { Drafts } from "./drafts.js";
import type {
  FileDiff,
  JournalEntry,
  LogFilter,
  SessionSummary,
  UndoOptions,
  UndoReport,
} from "./history.js";
import type { HiddenMemory, StoredMemory } from "./managed-memory.js";
import type { ApprovalAnswer } from "./policy.js";

/** An entry of the log, or a call that has yet to end. */
export interface CallEntry extends Omit<JournalEntry, "outcome"> {
  readonly outcome: JournalEntry["outcome"] | "running";
  /** How far a running call has come. `asking` means that it waits for an approval. */
  readonly state?: "queued" | "asking" | "started";
  /** The end of what a running call has reported so far. Lists leave it out. */
  readonly output?: string;
  /** Its changes have been undone, and not redone. */
  readonly isUndone?: boolean;
  /** The draft that a running call works in. Once it has ended, its entry is in that draft's own journal. */
  readonly draft?: string;
}

/** A question that a call waits on. */
export interface WaitingApproval {
  /** Names this question. One call may ask several. */
  readonly id: string;
  readonly callId: string;
  readonly tool: string;
  /** With credentials masked and long parts clipped, as in the log. */
  readonly input: unknown;
  /** The command, the diff or the request, in full. Control characters are spelled out. */
  readonly preview: string;
  readonly sessionId: string;
  /** The draft that the call works in. */
  readonly draft?: string;
  /** The policy's rule that asks, and why. */
  readonly rule: string;
  readonly reason: string;
  /** Whether `"session"` is an answer to offer. Otherwise it counts as `"once"`. */
  readonly isRepeatable: boolean;
  /** In ISO 8601. */
  readonly askedAt: string;
  /** When it will be denied. Absent where a terminal, a client or a program is being asked too. */
  readonly expiresAt?: string;
}

export type CallFilter = Omit<LogFilter, "outcome"> & {
  readonly outcome?: CallEntry["outcome"] | "error";
};

export type OperatorEvent =
  /** Always the first: all that is under way. */
  | {
      readonly type: "ready";
      readonly running: readonly CallEntry[];
      readonly approvals: readonly WaitingApproval[];
    }
  /** A call has begun, changed its state or been logged. A short call is told of only once it has been logged. */
  | { readonly type: "call"; readonly call: CallEntry }
  /** More lines for a running call's `output`. Of a command that writes fast, some are skipped. */
  | { readonly type: "output"; readonly id: string; readonly text: string }
  /** A running call is over and has no entry, since it ran in a draft, or its process was killed or keeps no journal. */
  | { readonly type: "gone"; readonly id: string }
  /** All the questions that now wait, oldest first. */
  | { readonly type: "approvals"; readonly approvals: readonly WaitingApproval[] };

export interface OperatorStatus {
  /** The workspace's path. */
  readonly workspace: string;
  readonly hasJournal: boolean;
  readonly hasMemory: boolean;
}

/** One line of what `yantra doctor` reports. */
export interface Finding {
  readonly name: string;
  readonly status: "ok" | "warning" | "failed";
  /** What was found and, unless all is well, how to fix it. */
  readonly detail: string;
}

export interface ReversalOptions extends Omit<UndoOptions, "confirm"> {
  /** From a dry run's report. Nothing is done if the plan has changed since. */
  readonly fingerprint?: string;
}

export interface ReversalReport extends UndoReport {
  readonly fingerprint: string;
}

/**
 * Sees and steers every Yantra process that works in one workspace. A refusal is an error with a
 * `code`, such as `not_found` or `conflict`, and for a conflict the `paths` that it is about.
 */
export interface Operator {
  readonly drafts: Drafts;
  status(): Promise<OperatorStatus>;
  /** The running calls and then the log, each newest first. The default `limit` is 100. */
  calls(filter?: CallFilter): Promise<CallEntry[]>;
  call(id: string): Promise<CallEntry>;
  /** Stops a running call, which then ends as `cancelled`. */
  cancel(id: string): Promise<void>;
  /** The one with the latest call comes first. */
  sessions(): Promise<(SessionSummary & { readonly running: number })[]>;
  /** What one call or one session changed. It has no files where nothing changed. */
  diff(
    options: ({ readonly id: string } | { readonly sessionId: string }) & {
      readonly path?: string;
      readonly ignored?: boolean;
    },
  ): Promise<{
    /** The same changes as `yantra diff` prints them. */
    readonly text: string;
    readonly files: readonly FileDiff[];
    readonly notCovered: readonly string[];
  }>;
  undo(options?: ReversalOptions): Promise<ReversalReport>;
  redo(options?: ReversalOptions): Promise<ReversalReport>;
  /** Oldest first. */
  approvals(): Promise<WaitingApproval[]>;
  answer(id: string, answer: ApprovalAnswer): Promise<void>;
  /** Goes on until the signal aborts or the connection ends. */
  events(signal?: AbortSignal): AsyncIterable<OperatorEvent>;
  /** The best matches for `search`, or without it the newest. The default `limit` is 100. */
  memories(options?: {
    readonly search?: string;
    readonly limit?: number;
  }): Promise<StoredMemory[]>;
  /** The memories that a model has replaced or forgotten, the latest first. */
  memoryHistory(options?: { readonly limit?: number }): Promise<HiddenMemory[]>;
  /** Erases a memory for good, also one in the history. */
  forgetMemory(id: string): Promise<void>;
  /** Brings one back from the history. */
  restoreMemory(id: string): Promise<void>;
}
