import { spawn } from "node:child_process";
import { once } from "node:events";
import { loadPart, missingPart, type SearchQuery, ToolError } from "@yantra/core";
import type { Scope } from "../scope.js";

export interface RipgrepRun {
  readonly args: readonly string[];
  readonly cwd: string;
  /** Open files, which it gets as /dev/fd/3 and so on. */
  readonly files?: readonly number[];
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
  /** False stops the program. */
  onOutput(chunk: Buffer): boolean;
}

/** Resolves to whether the deadline stopped it. Throws for a pattern that it cannot use. */
export async function runRipgrep(
  scope: Scope,
  query: SearchQuery,
  { args, cwd, files = [], deadline, onOutput }: RipgrepRun,
): Promise<boolean> {
  const { rgPath } = await loadPart("ripgrep", import("@vscode/ripgrep"));
  scope.assertOpen();
  const common = ["--no-config", "--no-messages", "--no-ignore-messages", "--null", "--crlf"];
  const child = spawn(rgPath, [...common, ...(query.ignoreCase ? ["-i"] : []), ...args], {
    cwd,
    env: {},
    stdio: ["ignore", "pipe", "pipe", ...files],
  });
  const closed = once(child, "close");
  const stop = (): boolean => child.kill("SIGKILL");
  const forget = scope.onClose(() => (stop() ? closed : Promise.resolve()));
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = stop();
  }, deadline - performance.now());

  let complaint = "";
  let isWanted = true;
  child.stderr?.on("data", (chunk: Buffer) => {
    complaint = (complaint + chunk).slice(-1000);
  });
  child.stdout?.on("data", (chunk: Buffer) => {
    isWanted &&= onOutput(chunk);
    if (!isWanted) stop();
  });
  try {
    const [code, signal] = await closed;
    scope.assertOpen();
    // It also exits with 2 for a file that it could not read, but is then silent.
    if (code === 2 && complaint) throw badPattern(complaint);
    if (signal && !child.killed) throw new ToolError("failed", `ripgrep was ended by ${signal}.`);
    return isLate && isWanted;
  } catch (error) {
    if (child.pid !== undefined) throw error;
    throw missingPart("ripgrep", error);
  } finally {
    clearTimeout(timer);
    forget();
  }
}

const spansLines = (): ToolError =>
  new ToolError("invalid_input", "A pattern cannot span lines. Search for one of them.");

function badPattern(complaint: string): ToolError {
  if (complaint.includes("--multiline")) return spansLines();
  const fault = /^error: (.*)/m.exec(complaint)?.[1] ?? complaint.replace(/^rg: |\n.*/gs, "");
  return new ToolError(
    "invalid_input",
    `The pattern is not a regular expression that can be used: ${fault}. To find the text as it ` +
      "stands, set literal to true.",
  );
}

/** The pattern as a regular expression. It is part of one argument, and so never taken for a flag. */
export function patternArgument({ pattern, literal }: SearchQuery): string {
  if (pattern.includes("\n")) throw spansLines();
  if (Buffer.byteLength(pattern) > 32 * 1024) {
    throw new ToolError("invalid_input", "A pattern is limited to 32 KB.");
  }
  const expression = literal ? pattern.replace(/[\\.+*?()|[\]{}^$#&\-~]/g, "\\$&") : pattern;
  return `--regexp=${expression.replaceAll("\0", "\\x00")}`;
}
