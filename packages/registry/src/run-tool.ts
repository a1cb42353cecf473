import { isToolError, type Tool, type ToolContext, ToolError, type ToolOutput } from "@yantra/core";
import type { Access } from "@yantra/host/internal";
import type { Call } from "./call.js";

/** How long a stopped tool has to hand over what it has, once its processes have ended. */
const GRACE_MS = 500;

/** Runs a tool under its timeout. However it ends, its access is closed before this settles. */
export async function runTool(
  tool: Tool,
  input: unknown,
  ctx: ToolContext,
  { close, obstacle }: Pick<Access, "close" | "obstacle">,
  { stopper, clock }: Pick<Call, "stopper" | "clock">,
): Promise<ToolOutput> {
  const timeoutMs = typeof tool.timeoutMs === "function" ? tool.timeoutMs(input) : tool.timeoutMs;
  if (!(timeoutMs > 0))
    throw new ToolError("failed", `The timeoutMs of ${tool.name} gave ${timeoutMs}.`);
  clock.start(timeoutMs, () => {
    const [cause, fact] = [
      obstacle?.(),
      `${tool.name} timed out after ${timeoutMs / 1000} s and was stopped.`,
    ];
    const message = cause ? `${cause} Then ${fact}` : `${fact} Try a smaller piece of work.`;
    stopper.stop(new ToolError("timeout", message));
  });

  let work: ToolOutput | Promise<ToolOutput> | undefined;
  try {
    return await stopper.unlessStopped(() => {
      work = tool.execute(input, ctx);
      return work;
    });
  } catch (error) {
    if (error !== stopper.reason() || !isToolError(error)) throw error;
    await close();
    const partial = await partialOutput(work);
    throw partial
      ? new ToolError(error.code, `${error.message} Output so far:\n${partial}`)
      : error;
  } finally {
    clock.stop();
    stopper.settle();
    await close();
  }
}

async function partialOutput(
  work: ToolOutput | Promise<ToolOutput> | undefined,
): Promise<string | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), GRACE_MS);
  });
  const output = await Promise.race([work, tooLate]).catch(() => undefined);
  clearTimeout(timer);
  return typeof output === "string" ? output : output?.text;
}
