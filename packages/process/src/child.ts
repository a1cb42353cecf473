import { constants } from "node:os";
import type { Writable } from "node:stream";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Command {
  readonly argv: readonly string[];
  /** It runs beside later commands, and has an input. */
  readonly isBackground: boolean;
  onOutput(stream: "stdout" | "stderr", chunk: Buffer): void;
}

/** A command that has started. */
export interface Child {
  /** Resolves once all of its processes have ended and all of its output has been given. */
  readonly ended: Promise<Ending>;
  /** For a background command. */
  readonly stdin?: Writable;
  /** Asks it to end, and then makes it. */
  stop(): void;
}

export interface Ending {
  readonly exitCode: number;
  readonly endedLeftovers: boolean;
}

/** The arguments of an `exit` event, as a shell would report them. */
export function exitCodeOf(code: number | null, signal: NodeJS.Signals | null): number {
  return code ?? 128 + constants.signals[signal ?? "SIGKILL"];
}
