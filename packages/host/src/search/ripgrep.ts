import { spawn } from "node:child_process";
import { once } from "node:events";
import { ToolError } from "@yantra/core";
import { loadPart, missingPart } from "@yantra/core/internal";
import { programIn } from "@yantra/workspace/internal";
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

const COMMON = [
  "--no-config",
  "--no-messages",
  "--no-ignore-messages",
  "--null",
  "--crlf",
  "--text",
];

/** Resolves to whether the deadline stopped it. Throws for a pattern that it cannot use. */
export async function runRipgrep(
  scope: Scope,
  { args, cwd, files = [], deadline, onOutput }: RipgrepRun,
): Promise<boolean> {
  const { rgPath } = await loadPart("ripgrep", import("@vscode/ripgrep"));
  scope.assertOpen();
  const started = programIn([rgPath, ...COMMON, ...args], cwd);
  const child = spawn(started.argv[0] ?? "", started.argv.slice(1), {
    cwd: started.cwd,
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

/** The paths that a run prints, relative to its folder. */
export async function pathsFromRipgrep(
  scope: Scope,
  run: Omit<RipgrepRun, "onOutput">,
): Promise<{ paths: string[]; isLate: boolean }> {
  const chunks: Buffer[] = [];
  const isLate = await runRipgrep(scope, { ...run, onOutput: (chunk) => chunks.push(chunk) > 0 });
  const printed = Buffer.concat(chunks).toString().split("\0").slice(0, -1);
  return { paths: printed.map((path) => path.slice("./".length)), isLate };
}

function badPattern(complaint: string): ToolError {
  if (complaint.includes("--multiline")) {
    return new ToolError("invalid_input", "To match a line break, set multiline to true.");
  }
  const fault = /^error: (.*)/m.exec(complaint)?.[1] ?? complaint.replace(/^rg: |\n.*/gs, "");
  return new ToolError(
    "invalid_input",
    `The pattern is not a regular expression that can be used: ${fault}. To find the text as it ` +
      "stands, set literal to true.",
  );
}
