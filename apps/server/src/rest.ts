import type { Socket } from "node:net";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { batchRefusal } from "@yantra/core";
import type { CallOptions } from "@yantra/runtime";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { admit, type Env } from "./caller.js";
import { parseCalls } from "./calls.js";
import { HttpError } from "./http-error.js";

const KEEP_ALIVE_MS = 15_000;
/** Past this many that a slow client has yet to take, progress events are dropped. */
const MAX_WAITING_EVENTS = 100;

export function restRoutes(): Hono<Env> {
  return new Hono<Env>()
    .get("/tools", (c) => c.json(c.get("caller").tenant.registry.schemas()))

    .post("/tools/:name", async (c) => {
      const { tenant, readBody } = c.get("caller");
      const input = await readBody(c.env);
      admit(c, 1);
      return answer(c, (options) => tenant.registry.execute(c.req.param("name"), input, options));
    })

    .post("/batch", async (c) => {
      const { tenant, readBody } = c.get("caller");
      const calls = callsIn(await readBody(c.env));
      const refusal = batchRefusal(calls.length);
      if (refusal) throw new HttpError(413, refusal);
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
      await c.get("caller").tenant.registry.closeSession(c.get("session"));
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
  const [sessionId, signal] = [c.get("session"), signalOf(incoming.socket)];
  if (!incoming.headers.accept?.includes("text/event-stream")) {
    // Not by way of a Response, whose stream would cost a fifth of a read.
    const body = Buffer.from(JSON.stringify(await work({ sessionId, signal })));
    outgoing
      .writeHead(200, { "content-type": "application/json", "content-length": body.length })
      .end(body);
    return RESPONSE_ALREADY_SENT;
  }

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

const signals = new WeakMap<Socket, AbortSignal>();

/** Aborts when the connection closes. One serves all of its requests. */
function signalOf(socket: Socket): AbortSignal {
  const known = signals.get(socket);
  if (known) return known;
  const gone = new AbortController();
  if (socket.destroyed) gone.abort();
  signals.set(
    socket.once("close", () => gone.abort()),
    gone.signal,
  );
  return gone.signal;
}
