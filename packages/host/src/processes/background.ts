import { setTimeout } from "node:timers/promises";
import { type ProcessOutput, type ProcessState, ToolError } from "@yantra/core";
import { createOutputBuffer, type OutputBuffer } from "@yantra/process";
import type { Scope } from "../scope.js";
import type { Launched, Launcher } from "./launcher.js";

/** One session's background commands. */
export interface Background {
  start(scope: Scope, command: string, outsideSandbox: boolean): Promise<ProcessState>;
  list(): ProcessState[];
  read(scope: Scope, id: string, waitMs: number, maxBytes: number): Promise<ProcessOutput>;
  write(id: string, input: string): void;
  stop(id: string): Promise<void>;
  close(): Promise<void>;
}

interface Job extends Launched {
  state: ProcessState;
  readonly outsideSandbox: boolean;
  readonly output: OutputBuffer;
  /** Resolves once `state` has its exit code. */
  readonly over: Promise<void>;
  wasStopped?: boolean;
}

const MAX_RUNNING = 16;
const MAX_REMEMBERED = 32;
const MAX_UNREAD_INPUT_BYTES = 1024 * 1024;
const POLL_MS = 20;

export function createBackground(launcher: Launcher): Background {
  const jobs = new Map<string, Job>();
  let lastId = 0;
  const running = (): Job[] =>
    [...jobs.values()].filter(({ state }) => state.exitCode === undefined);

  function find(id: string): Job {
    const job = jobs.get(id);
    if (job) return job;
    const known = [...jobs.keys()].join(", ") || "none";
    throw new ToolError(
      "failed",
      `This session has no process ${JSON.stringify(id)}. It has: ${known}.`,
    );
  }
  async function stop(job: Job): Promise<void> {
    job.wasStopped ??= job.state.exitCode === undefined;
    job.child.stop();
    await job.over;
  }

  return {
    async start(scope, command, outsideSandbox): Promise<ProcessState> {
      if (running().length >= MAX_RUNNING) {
        throw new ToolError(
          "failed",
          `A session is limited to ${MAX_RUNNING} background processes. Stop one first.`,
        );
      }
      const output = createOutputBuffer();
      const launched = await launcher.start(scope, {
        command,
        outsideSandbox,
        isBackground: true,
        onOutput: output.add,
      });
      const over = launched.child.ended
        .catch(() => ({ exitCode: 1 }))
        .then(({ exitCode }) => {
          job.state = { ...job.state, exitCode };
        });
      const job: Job = {
        ...launched,
        state: { id: `p${++lastId}`, command },
        outsideSandbox,
        output,
        over,
      };
      scope.backgroundEnds.push(over);
      // Nobody would learn its id.
      if (!scope.isOpen()) await stop(job);
      scope.assertOpen();
      jobs.set(job.state.id, job);
      const oldest = [...jobs.values()].find(({ state }) => state.exitCode !== undefined);
      if (oldest && jobs.size > MAX_REMEMBERED) jobs.delete(oldest.state.id);
      return job.state;
    },

    list: () => [...jobs.values()].map(({ state }) => state),

    async read(scope, id, waitMs, maxBytes): Promise<ProcessOutput> {
      const job = find(id);
      const deadline = performance.now() + waitMs;
      const isRunning = (): boolean => job.state.exitCode === undefined;
      while (job.output.isEmpty() && isRunning() && performance.now() < deadline) {
        await setTimeout(POLL_MS);
        scope.assertOpen();
      }
      // More of a burst, or the end, usually follows within a moment.
      if (waitMs > 0 && isRunning()) await Promise.race([job.over, setTimeout(5 * POLL_MS)]);
      scope.assertOpen();
      const taken = job.output.take(maxBytes);
      const hasFailed = Boolean(job.state.exitCode) && !job.wasStopped;
      return {
        ...job.state,
        ...taken,
        notes: job.notes(hasFailed ? taken.text.slice(-16_384) : undefined),
      };
    },

    write(id, input): void {
      const { state, outsideSandbox, child } = find(id);
      const refusal = (why: string): ToolError =>
        new ToolError("failed", `Nothing was written to ${id}: ${why}.`);
      if (outsideSandbox)
        throw refusal("it runs outside the sandbox, and only its command was approved");
      if (state.exitCode !== undefined || !child.stdin?.writable)
        throw refusal("it has ended, or has closed its input");
      if (child.stdin.writableLength > MAX_UNREAD_INPUT_BYTES)
        throw refusal("it has not read what it was sent before");
      child.stdin.write(input);
    },

    stop: (id) => stop(find(id)),
    close: async () => void (await Promise.all(running().map(stop))),
  };
}
