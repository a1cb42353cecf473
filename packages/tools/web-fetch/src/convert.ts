import { Worker } from "node:worker_threads";
import type { Job, Report } from "./convert-worker.js";

export interface Conversion {
  /** What was done, also where the rest was not. */
  readonly parts: readonly string[];
  /** Completes "converting …". */
  readonly failure?: string;
}

/** From when the worker has loaded what the job needs. */
const BUDGET_MS = 3000;
const MAX_WORKERS = 4;
const MAX_HEAP_MB = 512;
const IDLE_MS = 60_000;

const idle = new Map<Worker, NodeJS.Timeout>();
const waiting: (() => void)[] = [];
let busy = 0;

/** Runs a job in a thread, where no page can stall this one. Rejects only for the signal. */
export async function convert(job: Job, signal: AbortSignal): Promise<Conversion> {
  if (busy < MAX_WORKERS) busy++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    signal.throwIfAborted();
    const conversion = await runOn(takeWorker(), job, signal);
    signal.throwIfAborted();
    return conversion;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}

function takeWorker(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    worker.ref();
    return worker;
  }
  // This leads to the built file from src, from dist, and from the command's bundle.
  const worker = new Worker(new URL("../dist/convert-worker.js", import.meta.url), {
    execArgv: [],
    // Nothing that a library prints may reach stdout, which MCP uses.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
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

function runOn(worker: Worker, job: Job, signal: AbortSignal): Promise<Conversion> {
  return new Promise((resolve) => {
    const parts: string[] = [];
    let timer: NodeJS.Timeout | undefined;
    function finish(failure: string | undefined, isHealthy: boolean): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
      worker.off("message", onReport).off("error", onError);
      if (isHealthy) putBack(worker);
      else void worker.terminate();
      resolve({ parts, failure });
    }
    const onAbort = (): void => finish("was stopped", false);
    const onError = ({ message }: Error): void => finish(`failed: ${message}`, false);
    function onReport(report: Report): void {
      if (report.kind === "part") parts.push(report.text);
      else if (report.kind === "end") finish(report.failure, true);
      else timer = setTimeout(finish, BUDGET_MS, `took more than ${BUDGET_MS / 1000} s`, false);
    }
    signal.addEventListener("abort", onAbort);
    worker.on("message", onReport).on("error", onError).postMessage(job);
  });
}
