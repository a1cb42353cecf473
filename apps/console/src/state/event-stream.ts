import { type OperatorEvent, type RemoteOperator, ServerError } from "@yantra/client";

/** The server's events, and what became of the connection. `ready` says that it is up again. */
export type StreamEvent =
  OperatorEvent | { readonly type: "refused" } | { readonly type: "down"; readonly why: string };

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** Connects again whenever the stream ends, until the signal aborts or the token is refused. */
export async function streamEvents(
  operator: RemoteOperator,
  hear: (event: StreamEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    let why = "The server closed the connection.";
    try {
      for await (const event of operator.events(signal)) {
        if (signal.aborted) return;
        retryMs = FIRST_RETRY_MS;
        hear(event);
      }
    } catch (error) {
      if (error instanceof ServerError && error.status === 401) return hear({ type: "refused" });
      why = error instanceof ServerError && error.status ? error.message : "Is the server running?";
    }
    if (signal.aborted) return;
    hear({ type: "down", why });
    await new Promise((resolve) => setTimeout(resolve, retryMs));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }
}
