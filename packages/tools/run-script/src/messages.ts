// What passes between the tool and a script's thread.
import type { MessagePort } from "node:worker_threads";
import type { ErrorCode } from "@yantra/core";

export const NAME = "run_script";

export interface Limits {
  readonly maxComputeSecs: number;
  readonly maxMemoryMb: number;
  readonly maxCalls: number;
}

export interface Job {
  readonly code: string;
  readonly limits: Limits;
  /** For each tool's name, whether the tool only reads. */
  readonly tools: ReadonlyMap<string, boolean>;
  /** For `openSharedState`. */
  readonly shared: SharedArrayBuffer;
  /** Brings each `Answer`. */
  readonly answers: MessagePort;
}

export interface ScriptCall {
  readonly kind: "call";
  /** From 1, in the order that the script made them. */
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
  readonly line: number | undefined;
}

export interface Answer {
  readonly id: number;
  readonly ok: boolean;
  /** Of `{ output, data }` or `{ code, message }`. */
  readonly json: string;
}

export interface Returned {
  readonly kind: "returned";
  /** The value as a model should read it, and as JSON. Absent where the script returned nothing. */
  readonly text?: string;
  readonly json?: string;
  /** The calls that failed with no code waiting for them. */
  readonly unheeded: readonly number[];
}

export interface Failed {
  readonly kind: "failed";
  /** Whole sentences. */
  readonly message: string;
  readonly line?: number | undefined;
  /** It was stopped while it computed. The engine then knows only the last line at which it made a function call. */
  readonly isLineEarly?: boolean;
  readonly code?: ErrorCode;
}

export type Ending = Returned | Failed;

/** After an ending, the tool ends the thread, which is the only sure way to get its memory back. */
export type Note = ScriptCall | Ending;
