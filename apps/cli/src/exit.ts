import { type ErrorCode, isToolError } from "@yantra/runtime";
import { writeOut } from "./terminal.js";

export const EXIT = { done: 0, failed: 1, usage: 2, denied: 3, interrupted: 130 } as const;

export const EXIT_FOR_ERROR: Readonly<Record<ErrorCode, number>> = {
  unknown_tool: EXIT.usage,
  invalid_input: EXIT.usage,
  denied: EXIT.denied,
  timeout: EXIT.failed,
  failed: EXIT.failed,
  cancelled: EXIT.interrupted,
};

export class UsageError extends Error {
  override readonly name = "UsageError";
}

export function exitCodeFor(error: unknown): number {
  if (isToolError(error)) return EXIT_FOR_ERROR[error.code];
  const { name, code } = Object(error);
  if (name === "DraftError" && code === "invalid_input") return EXIT.usage;
  return ["UsageError", "ConfigError", "ConversationError"].includes(name)
    ? EXIT.usage
    : EXIT.failed;
}

/** Exits once the output has left. The first code given stands. */
export function exit(code: number): void {
  process.exitCode ??= code;
  writeOut("", () => process.stderr.write("", () => process.exit()));
}
