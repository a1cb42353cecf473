import type { CapturedOutput, CommandResult } from "@yantra/core";
import { type Capture, createCapture, streamProgress } from "@yantra/process/internal";
import { outputBudget, writeOutput } from "../saved-output.js";
import type { Scope } from "../scope.js";
import type { Launcher, Permitted } from "./launcher.js";
import { signalNotes } from "./signal-notes.js";

const LEFTOVERS_NOTE =
  "the command left background processes running, and they were ended. To keep one, start it with background: true.";
/** The end of each stream is enough to tell why a command failed. */
const TAIL_BYTES = 8192;

/** Runs a permitted command in the foreground. The call does not end before the command has. */
export function run(
  scope: Scope,
  launcher: Launcher,
  permitted: Permitted,
  keepBytes: number,
): Promise<CommandResult> {
  const budget = outputBudget();
  const capture = (): Capture => createCapture(keepBytes, () => writeOutput(scope, budget));
  const captures = { stdout: capture(), stderr: capture() };
  const progress = streamProgress(scope.progress);
  let stop = (): void => {};

  async function work(): Promise<CommandResult> {
    const { child, notes } = await launcher.start(scope, permitted, (stream, chunk) => {
      captures[stream].add(chunk);
      progress.add(chunk);
      return undefined;
    });
    stop = child.stop;
    if (!scope.isOpen()) stop();
    const { exitCode, endedLeftovers, stoppedBecause } = await child.ended.finally(progress.end);
    scope.exitCode = exitCode;
    const [stdout, stderr] = [captures.stdout.finish(), captures.stderr.finish()];
    // A pipeline or a later command may hide the exit code, but not the complaint.
    const complaint = exitCode === 0 ? tailOf(stderr) : `${tailOf(stdout)}\n${tailOf(stderr)}`;
    const leftovers = endedLeftovers && scope.isOpen() ? [LEFTOVERS_NOTE] : [];
    const signal = scope.isOpen() && !stoppedBecause ? signalNotes(exitCode) : [];
    const wasRefused = scope.obstacle !== undefined;
    return {
      exitCode,
      stdout,
      stderr,
      notes: [...signal, ...leftovers, ...notes(complaint || undefined)],
      ...(wasRefused && { wasRefused }),
    };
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
