import type { ServerResponse } from "node:http";

const KEEP_ALIVE_MS = 15_000;

/** Begins an answer of server-sent events. Returns the function that stops its keep-alive comments. */
export function startEventStream(outgoing: ServerResponse): () => void {
  outgoing
    .writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-cache",
      // nginx would otherwise hold the events back.
      "x-accel-buffering": "no",
    })
    .flushHeaders();
  const timer = setInterval(
    () => outgoing.writableNeedDrain || outgoing.write(":\n\n"),
    KEEP_ALIVE_MS,
  );
  return () => clearInterval(timer);
}
