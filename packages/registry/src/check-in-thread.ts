import { createPacer, type Tool } from "@yantra/core";
import { createThreads } from "@yantra/core/threads";
import type { InputJob } from "./input-worker.js";

const PATIENCE_MS = 30_000;

// The path leads to the built file from src, from dist, and from the command's bundle.
const runJob = createThreads<InputJob, string | undefined>({
  file: "../dist/input-worker.js",
  base: import.meta.url,
});

/** As `checkInput`, for an input of so many values that checking it here would stall other calls. */
export async function checkInThread(
  input: unknown,
  tool: Tool,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  await createPacer().pause();
  const job = {
    input: JSON.stringify(input),
    parameters: JSON.stringify(tool.parameters),
    hasParse: Boolean(tool.parse),
  };
  const late = AbortSignal.timeout(PATIENCE_MS);
  const repaired = await runJob(job, AbortSignal.any(signal ? [signal, late] : [late])).catch(
    (error) => {
      throw late.aborted
        ? new Error("it has too many values to check. Send it in several calls")
        : error;
    },
  );
  return repaired === undefined ? input : JSON.parse(repaired);
}
