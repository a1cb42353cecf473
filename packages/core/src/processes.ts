import type { SavedOutput } from "./result.js";

/** Shell commands, in the workspace and, where there is one, in the session's sandbox. */
export interface Processes {
  /**
   * Runs a command with no input, and leaves no process of it behind. Its output goes to the call's
   * progress as it comes. When the call is stopped, this resolves with what had been printed.
   */
  run(command: string, options?: CommandOptions): Promise<CommandResult>;
  /** Starts a command that goes on after the call, until it is stopped or the session ends. Its effect must say `background`. */
  start(command: string, options?: CommandOptions): Promise<ProcessState>;

  // These need a `use` effect for the service `processes`.

  list(): Promise<ProcessState[]>;
  /**
   * Takes up to `maxBytes` of what it has printed since the last read. If that is nothing, waits up
   * to `waitMs` for output or for its end.
   */
  read(
    id: string,
    options?: { readonly waitMs?: number; readonly maxBytes?: number },
  ): Promise<ProcessOutput>;
  write(id: string, input: string): Promise<void>;
  /** Resolves once all of its processes have ended. */
  stop(id: string): Promise<void>;
}

export interface CommandOptions {
  /** The `exec` effect must say so too, and always needs approval. */
  readonly outsideSandbox?: boolean;
}

export interface CommandResult {
  /** For a command ended by a signal, 128 plus its number, as shells report it. */
  readonly exitCode: number;
  readonly stdout: CapturedOutput;
  readonly stderr: CapturedOutput;
  /** For the model: processes that had to be ended, and what the sandbox refused or undid. */
  readonly notes: readonly string[];
}

/** A stream is `start`, then `omittedBytes` that were not kept, then `end`. */
export interface CapturedOutput {
  readonly start: Uint8Array;
  readonly omittedBytes: number;
  readonly end: Uint8Array;
  /** Keeps the whole stream, for a tool that gives only a part. Undefined where that fails. */
  save(): SavedOutput | undefined;
}

export interface ProcessState {
  readonly id: string;
  readonly command: string;
  /** Absent while it runs. */
  readonly exitCode?: number;
}

export interface ProcessOutput extends ProcessState {
  /** Of both streams, in the order in which it came, and without terminal escape codes. */
  readonly text: string;
  /** How much came before `text` that there was no room to keep. */
  readonly droppedBytes: number;
  /** How much more there is to read. */
  readonly waitingBytes: number;
  readonly notes: readonly string[];
}
