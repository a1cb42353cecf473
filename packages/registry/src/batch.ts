import { batchRefusal, type ToolCall, ToolError, type ToolResult } from "@yantra/core";
import { failure } from "./results.js";

/** Queues all the calls at once or, if they are too many or there is an `objection`, none. */
export async function runBatch(
  calls: readonly ToolCall[],
  run: (call: ToolCall) => Promise<ToolResult>,
  objection?: string,
): Promise<ToolResult[]> {
  const message = objection ?? batchRefusal(calls.length);
  if (!message) return Promise.all(calls.map((call) => run({ ...call })));
  const refusal = failure(new ToolError("invalid_input", message));
  return calls.map(({ id }) => (id === undefined ? refusal : { id, ...refusal }));
}
