import { MessageChannel } from "node:worker_threads";
import type { ToolContext } from "@yantra/core";
import type { RunJob } from "@yantra/core/threads";
import { type CallRecord, openCalls } from "./make-calls.js";
import type { Ending, Failed, Job, Limits, Note } from "./messages.js";
import { openSharedState } from "./shared-state.js";

export interface Run {
  readonly ending: Ending;
  /** What the script logged. */
  readonly output: string;
  readonly calls: readonly CallRecord[];
}

const SAMPLE_MS = 50;
/** How long a busy script has to say which line it is at. Inside a slow built-in function, it never does. */
const LAST_WORD_MS = 200;

/** Runs the script in a thread, and makes its calls. Resolves when it has ended, and so have they. */
export async function superviseScript(
  code: string,
  limits: Limits,
  runInThread: RunJob<Job, never, Note>,
  ctx: ToolContext,
): Promise<Run> {
  const shared = openSharedState();
  const { port1: sender, port2: answers } = new MessageChannel();
  const calls = openCalls(ctx, (answer) => sender.postMessage(answer));
  const thread = new AbortController();
  let stopped: Failed | undefined;
  let lastWord: NodeJS.Timeout | undefined;
  let end: (ending: Ending) => void;
  const ended = new Promise<Ending>((resolve) => {
    end = resolve;
  });

  function stop(why: Omit<Failed, "kind">): void {
    if (stopped) return;
    const failed: Failed = { kind: "failed", line: calls.waitingLine(), ...why };
    stopped = failed;
    shared.stop();
    if (shared.isBusy()) lastWord = setTimeout(() => end(failed), LAST_WORD_MS);
    else end(failed);
  }
  function onNote(note: Note): void {
    if (note.kind === "call") {
      if (!stopped) calls.make(note);
    } else if (!stopped) end(note);
    else
      end({
        ...stopped,
        ...(note.kind === "failed" && note.line && { line: note.line, isLineEarly: true }),
      });
  }
  const onAbort = (): void => stop({ message: "The script was stopped." });
  ctx.signal.addEventListener("abort", onAbort);

  // The engine's own clock is not looked at inside its built-in functions, so the time is kept out here.
  let [computedMs, sampled] = [0, performance.now()];
  const sampler = setInterval(() => {
    const now = performance.now();
    if (shared.isBusy()) computedMs += Math.min(now - sampled, 10 * SAMPLE_MS);
    sampled = now;
    if (computedMs < limits.maxComputeSecs * 1000) return;
    stop({
      code: "timeout",
      message: `The script computed for over ${limits.maxComputeSecs} s (tools.script.max_compute_secs). Look for a loop that never ends, or leave heavy work to grep or a command.`,
    });
  }, SAMPLE_MS);

  const job = { code, limits, tools: calls.tools, shared: shared.buffer, answers };
  runInThread(job, thread.signal, onNote).catch((error: Error) =>
    end({ kind: "failed", message: `The script's thread failed: ${error.message}` }),
  );
  const ending = await ended;
  clearInterval(sampler);
  clearTimeout(lastWord);
  ctx.signal.removeEventListener("abort", onAbort);
  thread.abort();
  const made = await calls.close();
  sender.close();
  return { ending, output: shared.output(), calls: made };
}
