import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Operator } from "@yantra/core";
import { startEventStream } from "../event-stream.js";

/** Goes on until the client leaves or the operator is closed. A slow client is waited for. */
export async function streamEvents(
  operator: Operator,
  outgoing: ServerResponse,
): Promise<Response> {
  const gone = new AbortController();
  if (outgoing.destroyed) gone.abort();
  outgoing.once("close", () => gone.abort());
  const stopKeepAlive = startEventStream(outgoing);
  try {
    for await (const event of operator.events(gone.signal)) {
      const hasRoom = outgoing.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      if (!hasRoom) await once(outgoing, "drain", { signal: gone.signal });
    }
    outgoing.end();
  } catch {
    // The status has been sent, and only a broken stream can still tell of a failure.
    outgoing.destroy();
  } finally {
    stopKeepAlive();
  }
  return RESPONSE_ALREADY_SENT;
}
