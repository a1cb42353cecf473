import type { CapturedOutput, CommandResult } from "@yantra/core";
import { type Capture, createCapture, streamProgress } from "@yantra/process";
import { outputBudget, writeOutput } from "../saved-output.js";
import type { Scope } from "../scope.js";
import type { Launcher } from "./launcher.js";

const LEFTOVERS_NOTE =
  "the command left background processes running, and they were ended. To keep one, start it with background: true.";
/** The end of each stream is enough to tell why a command failed. */
const TAIL_BYTES = 8192;

/** Runs a permitted command in the foreground. The call does not end before the command has. */
export function run(
  scope: Scope,
  launcher: Launcher,
  command: string,
  outsideSandbox: boolean,
): Promise<CommandResult> {
  const budget = outputBudget();
  const capture = (): Capture =>
    createCapture(scope.maxOutputBytes, () => writeOutput(scope, budget));
  const captures = { stdout: capture(), stderr: capture() };
  const progress = streamProgress(scope.progress);
  let stop = (): void => {};

  async function work(): Promise<CommandResult> {
    const { child, notes } = await launcher.start(scope, {
      command,
      outsideSandbox,
      isBackground: false,
      onOutput(stream, chunk): undefined {
        captures[stream].add(chunk);
        progress.add(chunk);
      },
    });
    stop = child.stop;
    if (!scope.isOpen()) stop();
    const { exitCode, endedLeftovers } = await child.ended.finally(progress.end);
    const [stdout, stderr] = [captures.stdout.finish(), captures.stderr.finish()];
    // A pipeline or a later command may hide the exit code, but not the complaint.
    const complaint = exitCode === 0 ? tailOf(stderr) : `${tailOf(stdout)}\n${tailOf(stderr)}`;
    const leftovers = endedLeftovers && scope.isOpen() ? [LEFTOVERS_NOTE] : [];
    return { exitCode, stdout, stderr, notes: [...leftovers, ...notes(complaint || undefined)] };
  }

  const result = work();
  return result.finally(
    scope.onClose(() => {
      stop();
      return result;
    }),
  );
}

function tailOf({ start, end }: CapturedOutput): string {
  return Buffer.concat([start.subarray(-TAIL_BYTES), end.subarray(-TAIL_BYTES)]).toString();
}
