import type { SavedOutput } from "./result.js";

/** Shell commands, in the workspace and, where there is one, in the session's sandbox. */
export interface Processes {
  /**
   * Runs a command with no input, and leaves no process of it behind. Its output goes to the call's
   * progress as it comes. When the call is stopped, this resolves with what had been printed.
   */
  run(command: string, options?: RunOptions): Promise<CommandResult>;
  /** Starts a command that goes on after the call, until it is stopped or the session ends. Its effect must say `background`. */
  start(command: string, options?: StartOptions): Promise<ProcessState & Partial<ProcessOutput>>;

  // These need a `use` effect for the service `processes`.

  list(): Promise<ProcessState[]>;
  /**
   * Takes up to `maxBytes` of what it has printed since the last read. If that is nothing, waits up
   * to `waitMs` for output or for its end.
   */
  read(id: string, options?: ReadOptions): Promise<ProcessOutput>;
  write(id: string, input: string): Promise<void>;
  /** As Ctrl-C does. */
  interrupt(id: string): Promise<void>;
  /** As Ctrl-D does. */
  closeInput(id: string): Promise<void>;
  /** Resolves once all of its processes have ended. */
  stop(id: string): Promise<void>;
}

/** The `exec` effect must say the same. */
export interface CommandOptions {
  /** Always needs approval. */
  readonly outsideSandbox?: boolean;
  readonly cwd?: string;
  /** Starts with the folder and the exported variables that the session's last such `run` ended with. */
  readonly keepState?: boolean;
}

export interface RunOptions extends CommandOptions {
  /** How much to keep of each stream's start, and of its end. Default: the output limit. */
  readonly keepBytes?: number;
}

export interface StartOptions extends CommandOptions {
  /** Gives it a terminal. The effect must say so too. */
  readonly tty?: boolean;
  /** Waits up to this long for its first output, and gives that. Without a terminal, the next `read` gives it again. */
  readonly waitMs?: number;
}

export interface ReadOptions {
  readonly waitMs?: number;
  readonly maxBytes?: number;
  /** Waits for its end, and not just for any output. */
  readonly untilExit?: boolean;
  /** Waits for this text in what has come since the last read or write, or for its end. */
  readonly untilText?: string;
  /** Gives only the last so many lines, and saves the rest. With `Infinity`, as many as fit. */
  readonly tail?: number;
}

export interface CommandResult {
  /** For a command ended by a signal, 128 plus its number, as shells report it. */
  readonly exitCode: number;
  readonly stdout: CapturedOutput;
  readonly stderr: CapturedOutput;
  /** For the model: processes that had to be ended, and what the sandbox refused or undid. */
  readonly notes: readonly string[];
  /** The sandbox refused it a connection, which may be why it took so long. */
  readonly wasRefused?: boolean;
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
  /** Holds what was dropped. */
  readonly saved?: SavedOutput;
  /** How much more there is to read. */
  readonly waitingBytes: number;
  /** The last few lines of that. */
  readonly waitingEnd?: string;
  readonly notes: readonly string[];
}
