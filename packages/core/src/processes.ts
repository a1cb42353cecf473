import type { SavedOutput } from "./result.js";

export interface Processes {
  /**
   * Runs a shell command in the workspace, with no input, and leaves no process of it behind.
   * When the call is stopped, this resolves with what had been printed.
   */
  run(command: string): Promise<CommandResult>;
}

export interface CommandResult {
  /** For a command ended by a signal, 128 plus its number, as shells report it. */
  readonly exitCode: number;
  readonly stdout: CapturedOutput;
  readonly stderr: CapturedOutput;
  /** The command left processes running, and they were ended. */
  readonly endedLeftovers: boolean;
}

/** A stream is `start`, then `omittedBytes` that were not kept, then `end`. */
export interface CapturedOutput {
  readonly start: Uint8Array;
  readonly omittedBytes: number;
  readonly end: Uint8Array;
  /** Keeps the whole stream, for a tool that gives only a part. Undefined where that fails. */
  save(): SavedOutput | undefined;
}
