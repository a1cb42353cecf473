import type { CallObserver, ErrorCode, Verdict } from "@yantra/core";

export interface JournalOptions {
  /** The registry's workspace. */
  readonly workspace: string;
  /** A private folder outside the workspace. It is made at the first call. */
  readonly folder: string;
  /** Values to mask wherever they stand in an input. */
  readonly secrets?: readonly string[];
  /** For an undo, which no policy sees: the files, relative to the workspace, that it must not copy. */
  readonly denies?: (path: string) => boolean;
  /** Past these, the oldest history goes. Default 1 GB and 30 days. */
  readonly maxBytes?: number;
  readonly maxAgeDays?: number;
  /** Hears of what cannot be recorded. Default: a process warning. */
  readonly onWarning?: (message: string) => void;
}

/** One call, or one undo or redo. */
export interface JournalEntry {
  /** For a call, the `callId` that its events and approvals have. */
  readonly id: string;
  /** Of the call whose tool made this one. That entry comes later, and includes these changes. */
  readonly parentId?: string;
  /** When it began, in ISO 8601. */
  readonly time: string;
  readonly sessionId: string;
  readonly tool: string;
  /** With credentials masked and long parts clipped. */
  readonly input: unknown;
  /** Null for a call that did not reach the policy. */
  readonly verdict: Verdict | null;
  readonly rule: string | null;
  readonly outcome: "ok" | ErrorCode;
  readonly durationMs: number;
  /** Relative to the workspace. A folder's ends in a slash. */
  readonly changed: readonly string[];
}

export interface LogFilter {
  readonly sessionId?: string;
  readonly tool?: string;
  /** `error` stands for every outcome but `ok`. */
  readonly outcome?: JournalEntry["outcome"] | "error";
  readonly since?: Date;
  /** Only the entries that changed files. */
  readonly changed?: boolean;
  /** Only this many of the latest. */
  readonly limit?: number;
}

/** With neither, it is the latest call that changed files and has not been undone. */
export interface Target {
  /** An entry's id, or the start of one. */
  readonly id?: string;
  readonly sessionId?: string;
}

export interface UndoOptions extends Target {
  /** Goes ahead over later changes, which are kept so that this can be undone in its turn. */
  readonly force?: boolean;
  readonly dryRun?: boolean;
  /** Asked once all is checked, and before anything changes. */
  readonly confirm?: (plan: UndoReport) => boolean | Promise<boolean>;
}

export interface UndoReport {
  /** Of the entry that records this undo. Absent where nothing was done. */
  readonly id?: string;
  /** What is taken back. */
  readonly entries: readonly JournalEntry[];
  readonly files: readonly {
    readonly path: string;
    readonly action: "create" | "change" | "delete";
  }[];
  /** A command's changes may include what the user saved while it ran. */
  readonly includesCommand: boolean;
  /** The files whose later changes `force` overrides. */
  readonly overridden: readonly string[];
  /** What cannot be taken back, a phrase each. */
  readonly notCovered: readonly string[];
}

/** Methods that cannot do what is asked reject with a JournalError, and have changed nothing. */
export interface Journal {
  /** For a registry's `observers`. */
  readonly observer: CallObserver;
  /** Oldest first. */
  log(filter?: LogFilter): Promise<JournalEntry[]>;
  /** The log, and then each entry as any process adds it. */
  follow(filter?: LogFilter, signal?: AbortSignal): AsyncIterable<JournalEntry>;
  /** A unified diff, and what it leaves out. */
  diff(target?: Target): Promise<{ readonly text: string; readonly notCovered: readonly string[] }>;
  undo(options?: UndoOptions): Promise<UndoReport>;
  /** Reverses an undo: the latest, or that of the named call or session. */
  redo(options?: UndoOptions): Promise<UndoReport>;
  /** Deals with an undo or redo that was interrupted. */
  recover(how: "finish" | "roll_back", options?: Pick<UndoOptions, "force">): Promise<UndoReport>;
  usage(): Promise<{
    readonly bytes: number;
    readonly maxBytes: number;
    readonly isInterrupted: boolean;
  }>;
  close(): Promise<void>;
}
