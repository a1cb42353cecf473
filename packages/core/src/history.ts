// What the journal tells of the past, in this process or across a network.
import type { Verdict } from "./policy.js";
import type { ErrorCode } from "./result.js";

/** One call, one undo or redo, or what changed while a background process or a program ran. */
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
  /** `interrupted` is for a call whose process was killed. */
  readonly outcome: "ok" | "interrupted" | ErrorCode;
  /** Where the call is `ok`, but its command exited with something other than 0. */
  readonly exitCode?: number;
  readonly durationMs: number;
  /** Relative to the workspace. A folder's ends in a slash. */
  readonly changed: readonly string[];
  /** The repositories whose HEAD, refs, index or settings it changed. Only an undo with `git` takes that back. */
  readonly changedRepositories?: readonly string[];
  /** It holds what changed while a background process or a program ran, which may be the user's own work. */
  readonly isBackground?: boolean;
  /** The ids of the commands that ran at the same time. */
  readonly overlaps?: readonly string[];
  /** What cannot be taken back, a phrase each. */
  readonly notCovered?: readonly string[];
  /** It destroyed something that was not kept, or ran with no cover. */
  readonly hasLoss?: boolean;
}

export interface LogFilter {
  readonly sessionId?: string;
  readonly tool?: string;
  /** `error` stands for every outcome but `ok`. */
  readonly outcome?: JournalEntry["outcome"] | "error";
  readonly since?: Date;
  /** Only the entries that changed files. */
  readonly changed?: boolean;
  /** Only the entries with this text in their id, session, tool, rule, input or files, in any letter case. */
  readonly search?: string;
  /** Only those that were logged before the entry with this id, which gives the next page. */
  readonly before?: string;
  /** Only this many of the latest. */
  readonly limit?: number;
}

/** With none of these, it is the latest call that changed files and has not been undone. */
export interface Target {
  /** An entry's id, or the start of one. */
  readonly id?: string;
  /**
   * Several entries as one, by their whole ids. An undo or a diff leaves out those that have been
   * undone. It wins over `sessionId`, and `id` wins over it.
   */
  readonly ids?: readonly string[];
  readonly sessionId?: string;
}

export interface UndoOptions extends Target {
  /** Also takes back what was done to a repository: HEAD, branches, tags, stashes and the index. */
  readonly git?: boolean;
  /** Goes ahead over doubts, losses and later changes, which are kept so that this can be undone in its turn. */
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

/** What a call or a session did to one path. */
export interface FileDiff {
  /** Relative to the workspace. A folder's ends in a slash. */
  readonly path: string;
  readonly action: "create" | "change" | "delete" | "rename";
  /** Where a renamed file was. */
  readonly from?: string;
  /** Unified hunks, from the first `@@` on. */
  readonly hunks?: string;
  /** How many lines it gained and lost. Present also where the hunks are left out. */
  readonly lines?: { readonly added: number; readonly removed: number };
  /** The hunks are left out, since the diff is long. Ask for this `path` alone to get them. */
  readonly isLeftOut?: boolean;
  /** It may be secret, since git ignores it. Ask with `ignored` to get its hunks. */
  readonly isIgnored?: boolean;
  /** What hunks cannot show, such as a mode, a link, binary content or a repository's history. */
  readonly notes: readonly string[];
}

/** What the log holds of one session. */
export interface SessionSummary {
  readonly id: string;
  /** When its first and its latest entry began, in ISO 8601. */
  readonly firstTime: string;
  readonly lastTime: string;
  readonly calls: number;
  /** How many of those did not end with `ok`. */
  readonly errors: number;
  /** How many of those changed files. */
  readonly changing: number;
}
