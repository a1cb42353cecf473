import type { CallOptions, ToolResult } from "@yantra/core";
import { eventsIn, type Send } from "./connection.js";
import { failure, failureFor, MAY_HAVE_RUN } from "./failures.js";
import type { Ticket } from "./session-order.js";

/** One request to run calls. */
export interface CallRequest extends Pick<CallOptions, "onProgress" | "onEvent" | "withData"> {
  readonly body: string;
  readonly count: number;
  readonly sessionId: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly ticket: Ticket;
  /** Its own, which aborts if its calls are cancelled. */
  readonly signal: AbortSignal;
}

/** How long the server has to end cancelled calls and say how far they came. */
const CANCEL_PATIENCE_MS = 15_000;

/**
 * Sends the request once, and resolves to a result for each call. The server sends comments while a
 * call is quiet, so no timeout of `fetch` passes.
 */
export async function streamCalls(send: Send, request: CallRequest): Promise<ToolResult[]> {
  const { body, count, sessionId, headers, ticket, signal, onProgress, onEvent } = request;
  const results: ToolResult[] = [];
  const hangUp = new AbortController();
  let requestId: string | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;

  // Hanging up cancels too, but then nobody learns whether the calls ran, or when they have ended.
  function cancel(): void {
    patience ??= setTimeout(() => hangUp.abort(), CANCEL_PATIENCE_MS);
    if (requestId === undefined) return;
    const sending = { headers, signal: hangUp.signal };
    // If it fails, either the results are on their way or the patience will run out.
    send("DELETE", `v1/registry/calls/${requestId}`, sending).catch(() => {});
  }
  signal.addEventListener("abort", cancel);

  try {
    const response = await send("POST", "v1/registry/calls", {
      body,
      signal: hangUp.signal,
      headers: { ...headers, "content-type": "application/json", accept: "text/event-stream" },
      query: { data: request.withData, progress: onProgress && true, steps: onEvent && true },
    });
    for await (const { event, data } of eventsIn(response)) {
      const value = JSON.parse(data);
      if (event === "result") results.push(value);
      // The server's name for the session may have the token's name before it.
      else if (event === "progress") onProgress?.({ ...value, sessionId });
      else if (event === "step") onEvent?.({ ...value, sessionId });
      else if (event === "accepted") {
        requestId = encodeURIComponent(value.id);
        ticket.markQueued();
        if (signal.aborted) cancel();
      }
    }
    if (results.length < count) throw new Error("it ended before the result");
  } catch (error) {
    const rest = hangUp.signal.aborted
      ? failure(
          "cancelled",
          `The call was cancelled, but the server did not confirm that. ${MAY_HAVE_RUN}`,
        )
      : failureFor(error);
    while (results.length < count) results.push(rest);
  } finally {
    signal.removeEventListener("abort", cancel);
    clearTimeout(patience);
  }
  return results;
}
