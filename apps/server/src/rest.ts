import type { CallOptions } from "@yantra/runtime";
import { MAX_BATCH_CALLS, parseCalls } from "@yantra/runtime/internal-server";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { admit, type Env } from "./caller.js";
import { HttpError } from "./http-error.js";

const KEEP_ALIVE_MS = 15_000;
/** Past this many that a slow client has yet to take, progress events are dropped. */
const MAX_WAITING_EVENTS = 100;

export function restRoutes(): Hono<Env> {
  return new Hono<Env>()
    .get("/tools", (c) => c.json(c.var.caller.tenant.registry.schemas()))

    .post("/tools/:name", async (c) => {
      const { tenant, readBody } = c.var.caller;
      const input = await readBody(c.env);
      admit(c, 1);
      return answer(c, (options) => tenant.registry.execute(c.req.param("name"), input, options));
    })

    .post("/batch", async (c) => {
      const { tenant, readBody } = c.var.caller;
      const calls = callsIn(await readBody(c.env));
      if (calls.length > MAX_BATCH_CALLS)
        throw new HttpError(
          413,
          `A batch is limited to 1,000 calls, and this one has ${calls.length}. None was run.`,
        );
      admit(c, calls.length);
      return answer(c, async (options) => {
        const results = await tenant.registry.executeAll(
          calls.map(({ id, name, input }) => ({ id: id?.toString(), name, input })),
          options,
        );
        // An id goes back as it came, which may be as a number.
        return results.map((result, at) => ({ ...result, id: calls[at]?.id }));
      });
    })

    .delete("/session", async (c) => {
      await c.var.caller.tenant.registry.closeSession(c.var.session);
      return c.body(null, 204);
    });
}

function callsIn(body: string): ReturnType<typeof parseCalls> {
  try {
    return parseCalls(body);
  } catch (error) {
    throw new HttpError(400, `In the body, ${(error as Error).message}`);
  }
}

/** As JSON or, where the client accepts them, as events. A client that goes away cancels the work. */
async function answer(
  c: Context<Env>,
  work: (options: CallOptions) => Promise<object>,
): Promise<Response> {
  const { incoming, outgoing } = c.env;
  const gone = new AbortController();
  outgoing.once("close", () => outgoing.writableFinished || gone.abort());
  const [sessionId, signal] = [c.var.session, gone.signal];
  if (!incoming.headers.accept?.includes("text/event-stream"))
    return c.json(await work({ sessionId, signal }));

  return streamSSE(c, async (stream) => {
    let waiting = 0;
    const keepAlive = setInterval(() => waiting === 0 && stream.write(":\n\n"), KEEP_ALIVE_MS);
    const result = await work({
      sessionId,
      signal,
      onProgress(event) {
        if (waiting >= MAX_WAITING_EVENTS) return;
        waiting++;
        void stream
          .writeSSE({ event: "progress", data: JSON.stringify(event) })
          .finally(() => waiting--);
      },
    });
    clearInterval(keepAlive);
    await stream.writeSSE({ event: "result", data: JSON.stringify(result) });
  });
}
