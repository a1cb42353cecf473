import { batchRefusal, type ToolCall, ToolError, type ToolResult } from "@yantra/core";
import { failure } from "./results.js";

/** Queues all the calls at once or, if they are too many, none. */
export async function runBatch(
  calls: readonly ToolCall[],
  run: (call: ToolCall) => Promise<ToolResult>,
): Promise<ToolResult[]> {
  const message = batchRefusal(calls.length);
  if (!message) return Promise.all(calls.map((call) => run({ ...call })));
  const refusal = failure(new ToolError("invalid_input", message));
  return calls.map(({ id }) => (id === undefined ? refusal : { id, ...refusal }));
}
