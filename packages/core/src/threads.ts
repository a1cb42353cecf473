// For work that could hold the event loop. In a thread it stalls no other call, and a signal can end it.
import { MessagePort, parentPort, Worker } from "node:worker_threads";
import { missingPart } from "./missing-part.js";
import type { ErrorCode } from "./result.js";
import { isToolError, ToolError } from "./tool-error.js";

export interface ThreadsOptions {
  /** The built file that calls `serveJobs`, relative to `base`. */
  readonly file: string;
  /** Usually `import.meta.url`. */
  readonly base: string;
  /** Past this, a job fails. Default 2048. */
  readonly maxHeapMb?: number;
  /** Further jobs wait. Default 4. */
  readonly maxThreads?: number;
}

/**
 * Rejects with what the job threw, or with the signal's reason, having ended the thread. A member of the job that
 * is a MessagePort moves to the thread.
 */
export type RunJob<Job, Result, Note> = (
  job: Job,
  signal: AbortSignal,
  onNote?: (note: Note) => void,
) => Promise<Result>;

type Report<Result, Note> =
  | { readonly kind: "note"; readonly note: Note }
  | { readonly kind: "done"; readonly result: Result }
  | { readonly kind: "failed"; readonly message: string; readonly code: ErrorCode | undefined };

const IDLE_MS = 60_000;

/** A few threads, which start when they are needed and do not keep the program running. */
export function createThreads<Job, Result, Note = never>(
  options: ThreadsOptions,
): RunJob<Job, Result, Note> {
  const idle = new Map<Worker, NodeJS.Timeout>();
  const waiting: (() => void)[] = [];
  let busy = 0;

  function take(): Worker {
    for (const [worker, timer] of idle) {
      clearTimeout(timer);
      idle.delete(worker);
      worker.ref();
      return worker;
    }
    const worker = startThread(options);
    return worker.on("error", () => {}).on("exit", () => idle.delete(worker));
  }

  function putBack(worker: Worker): void {
    const retire = (): void => {
      idle.delete(worker);
      void worker.terminate();
    };
    idle.set(worker, setTimeout(retire, IDLE_MS).unref());
    worker.unref();
  }

  function runOn(
    worker: Worker,
    ...[job, signal, onNote]: Parameters<RunJob<Job, Result, Note>>
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      function finish(isHealthy: boolean): void {
        signal.removeEventListener("abort", onAbort);
        worker.off("message", onReport).off("error", onError);
        if (isHealthy) putBack(worker);
        else void worker.terminate();
      }
      const onAbort = (): void => onError(signal.reason);
      function onError(error: unknown): void {
        finish(false);
        reject(/MODULE_NOT_FOUND$/.test(Object(error).code) ? missingPart(options.file) : error);
      }
      function onReport(report: Report<Result, Note>): void {
        if (report.kind !== "note") finish(true);
        if (report.kind === "note") onNote?.(report.note);
        else if (report.kind === "done") resolve(report.result);
        else
          reject(
            report.code ? new ToolError(report.code, report.message) : new Error(report.message),
          );
      }
      signal.addEventListener("abort", onAbort);
      const ports = Object.values(Object(job)).filter((it) => it instanceof MessagePort);
      worker.on("message", onReport).on("error", onError).postMessage(job, ports);
    });
  }

  return async (job, signal, onNote) => {
    if (busy < (options.maxThreads ?? 4)) busy++;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      signal.throwIfAborted();
      return await runOn(take(), job, signal, onNote);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else busy--;
    }
  };
}

function startThread({ file, base, maxHeapMb = 2048 }: ThreadsOptions): Worker {
  // In a CommonJS bundle, `import.meta` is empty.
  if (!base) throw missingPart(file);
  return new Worker(new URL(file, base), {
    execArgv: [],
    // Nothing that a library prints may reach stdout, which MCP uses.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: maxHeapMb },
  });
}

/** For the thread's own file. `note` sends something back before the job is done. */
export function serveJobs<Job, Result, Note = never>(
  work: (job: Job, note: (note: Note) => void) => Result | Promise<Result>,
): void {
  const report = (message: Report<Result, Note>): void => parentPort?.postMessage(message);
  parentPort?.on("message", async (job: Job) => {
    try {
      report({ kind: "done", result: await work(job, (note) => report({ kind: "note", note })) });
    } catch (error) {
      report({
        kind: "failed",
        message: (error as Error).message,
        code: isToolError(error) ? error.code : undefined,
      });
    }
  });
}
