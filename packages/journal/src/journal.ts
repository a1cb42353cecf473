import type {
  CallObserver,
  JournalEntry,
  LogFilter,
  Target,
  UndoOptions,
  UndoReport,
  WorkspaceView,
} from "@yantra/core";

export type { JournalEntry, LogFilter, Target, UndoOptions, UndoReport };

export interface JournalOptions {
  /** The registry's workspace. */
  readonly workspace: string;
  /** A private folder outside the workspace. It is made at the first call. */
  readonly folder: string;
  /** Values to mask wherever they stand in an input. */
  readonly secrets?: readonly string[];
  /** For an undo, which no policy sees: the paths that it must not copy. They are relative to the workspace, and a folder's ends in a slash. */
  readonly denies?: (path: string) => boolean;
  /** Past these, the oldest history goes. Default 10 GB, but no more than half of the free disk, and 30 days. */
  readonly maxBytes?: number;
  readonly maxAgeDays?: number;
  /** More ignored folders not to keep, by name or by path. `!dist` keeps one of the defaults. */
  readonly regenerable?: readonly string[];
  /** Hears of what cannot be recorded. Default: a process warning. */
  readonly onWarning?: (message: string) => void;
}

export interface DiffOptions extends Target {
  /** Gives a line for each file. */
  readonly stat?: boolean;
  /** Shows the content of ignored files that commands changed, which may be secret. */
  readonly ignored?: boolean;
}

interface RecordedProgram extends Pick<WorkspaceView, "denies"> {
  readonly command: string;
  readonly sessionId: string;
  /** A sandbox keeps it from the denied files. */
  readonly isConfined: boolean;
  /** Whether a change at this path, relative to the workspace, is not its work. `isEdit` is for a file that stays. */
  isOthers(path: string, isEdit: boolean): boolean;
}

/** Between `resume` and `pause`, each burst of changes becomes an entry. None of its methods rejects. */
export interface ProgramRecord {
  /** Of the entry that `end` logs. */
  readonly id: string;
  /** Wait for it before the program starts. */
  resume(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and logs the run itself. */
  end(outcome: "ok" | "failed" | "cancelled"): Promise<void>;
}

/** Methods that cannot do what is asked reject with a JournalError, and have changed nothing. */
export interface Journal {
  /** For a registry's `observers`. */
  readonly observer: CallObserver;
  /** Starts the first snapshot in the background, so that the first command need not wait for all of it. @internal */
  prepare(workspace: Pick<WorkspaceView, "denies">): void;
  /** For a program that changes the workspace by itself, and not through tools. */
  recordProgram(program: RecordedProgram): Promise<ProgramRecord>;
  /** Oldest first. */
  log(filter?: LogFilter): Promise<JournalEntry[]>;
  /** The log, and then each entry as any process adds it. */
  follow(filter?: LogFilter, signal?: AbortSignal): AsyncIterable<JournalEntry>;
  /** A unified diff, and what it leaves out. */
  diff(
    options?: DiffOptions,
  ): Promise<{ readonly text: string; readonly notCovered: readonly string[] }>;
  undo(options?: UndoOptions): Promise<UndoReport>;
  /** Reverses an undo: the latest, or that of the named call or session. */
  redo(options?: UndoOptions): Promise<UndoReport>;
  /** Deals with an undo or redo that was interrupted. */
  recover(how: "finish" | "roll_back", options?: Pick<UndoOptions, "force">): Promise<UndoReport>;
  usage(): Promise<{
    /** In blocks of the disk. */
    readonly bytes: number;
    readonly maxBytes: number;
    /** Less than `maxBytes` where the disk is short. */
    readonly budgetBytes: number;
    readonly freeBytes: number;
    readonly isInterrupted: boolean;
    /** Why the latest command was not covered in full. */
    readonly trouble?: string;
  }>;
  close(): Promise<void>;
}
