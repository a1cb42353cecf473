import { type Processes, type ProcessState, ToolError } from "@yantra/core";
import type { Scope } from "../scope.js";
import { type Job, startJob } from "./job.js";
import type { Launcher, Permitted } from "./launcher.js";

/** One session's background commands. */
export interface Background {
  start(
    scope: Scope,
    permitted: Permitted,
    waitMs: number | undefined,
  ): ReturnType<Processes["start"]>;
  list(): ProcessState[];
  /** Throws for an id that the session does not have. */
  find(id: string): Job;
  close(): Promise<void>;
}

const MAX_RUNNING = 16;
const MAX_REMEMBERED = 32;

export function createBackground(launcher: Launcher): Background {
  const jobs = new Map<string, Job>();
  let lastId = 0;
  const isRunning = (job: Job): boolean => job.state().exitCode === undefined;

  return {
    async start(scope, permitted, waitMs) {
      if ([...jobs.values()].filter(isRunning).length >= MAX_RUNNING) {
        throw new ToolError(
          "failed",
          `A session is limited to ${MAX_RUNNING} background processes. Stop one first.`,
        );
      }
      const job = await startJob(scope, launcher, permitted, () => `p${++lastId}`);
      const first = waitMs && scope.isOpen() ? await job.firstOutput(scope, waitMs) : job.state();
      // Nobody would learn its id.
      if (!scope.isOpen()) await job.close();
      scope.assertOpen();
      jobs.set(first.id, job);
      const oldest = [...jobs.values()].find((it) => !isRunning(it));
      if (oldest && jobs.size > MAX_REMEMBERED && jobs.delete(oldest.state().id))
        await oldest.close();
      return first;
    },

    list: () => [...jobs.values()].map((job) => job.state()),

    find(id): Job {
      const job = jobs.get(id);
      if (job) return job;
      const known = [...jobs.keys()].join(", ") || "none";
      throw new ToolError(
        "failed",
        `This session has no process ${JSON.stringify(id)}. It has: ${known}.`,
      );
    },

    close: async () => void (await Promise.all([...jobs.values()].map((job) => job.close()))),
  };
}
