import { defineTool, schema, type Tool, ToolError, type ToolOutput } from "@yantra/core";
import { createThreads } from "@yantra/core/threads";
import { type Job, NAME, type Note } from "./messages.js";
import { reportFailure, reportSuccess } from "./report.js";
import { superviseScript } from "./supervise-script.js";

export interface RunScriptOptions {
  /** For the whole script and its calls, but not for waiting on an approval. Default 600. */
  readonly timeoutSecs?: number;
  /** For the script's own code, without its calls. Default 10. */
  readonly maxComputeSecs?: number;
  /** From 32 to 2048. Default 256. */
  readonly maxMemoryMb?: number;
  /** Default 1000. */
  readonly maxCalls?: number;
  /** Scripts can call only `read_only` tools, and this tool is one itself. */
  readonly readOnly?: boolean;
}

/** More scripts than this, from as many sessions, wait for their turn. */
const MAX_AT_ONCE = 16;

const DESCRIPTION =
  "Run a JavaScript or TypeScript script that calls the other tools. Use it for many similar calls, or to " +
  "filter a large result; for one or two calls, call the tool itself. `await tools.NAME(input)` gives " +
  "{ output, data }, or throws an Error with a code. data has: read_file { text } (the whole file), glob " +
  '{ paths }, grep { lines: [{ path, number, text }] } or with output "files" { paths }, shell_exec ' +
  "{ exitCode, stdout, stderr }. You see only what the script returns or logs. It has `tools` and " +
  "`console`, and no imports, fetch or timers.";

/** The `run_script` tool. Throws for a limit that is out of range. */
export function createRunScript(options: RunScriptOptions = {}): Tool {
  const { timeoutSecs = 600, maxComputeSecs = 10, maxMemoryMb = 256, maxCalls = 1000 } = options;
  if (!(timeoutSecs > 0 && maxComputeSecs > 0 && maxCalls > 0))
    throw new RangeError("timeoutSecs, maxComputeSecs and maxCalls must be above 0.");
  if (!(Number.isInteger(maxMemoryMb) && maxMemoryMb >= 32 && maxMemoryMb <= 2048))
    throw new RangeError(`maxMemoryMb must be a whole number from 32 to 2048, not ${maxMemoryMb}.`);
  const limits = { maxComputeSecs, maxMemoryMb, maxCalls };
  const runInThread = createThreads<Job, never, Note>({
    file: "../dist/script-worker.js",
    base: import.meta.url,
    maxHeapMb: 512,
    maxThreads: MAX_AT_ONCE,
  });

  return defineTool({
    name: NAME,
    description: DESCRIPTION,
    safetyTier: options.readOnly ? "read_only" : "privileged",
    timeoutMs: timeoutSecs * 1000,
    input: schema({
      name: "code",
      type: "string",
      description: "The body of an async function",
      required: true,
    }),
    habits: {
      aliases: { code: ["script", "source"] },
      toolNames: ["execute_code", "run_code", "code_execution"],
    },
    effects: () => [{ kind: "use", service: "tools" }],
    preview: ({ code }) => code,

    async execute({ code }, ctx): Promise<ToolOutput> {
      const run = await superviseScript(code, limits, runInThread, ctx);
      if (run.ending.kind === "returned") return reportSuccess(run, run.ending, ctx.maxOutputBytes);
      const report = reportFailure(run, run.ending, code);
      // The registry adds it to its own message about the timeout or cancellation.
      if (ctx.signal.aborted) return report;
      throw new ToolError(run.ending.code ?? "failed", report);
    },
  });
}
