import type { Writable } from "node:stream";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { CallOptions, Registry } from "@yantra/core";
import type { Context } from "hono";
import type { Env } from "./caller.js";
import type { parseCalls } from "./calls.js";
import { startEventStream } from "./event-stream.js";
import { OVER_LIMIT } from "./held-bytes.js";

/** Past this much that a slow client has yet to take, progress events are dropped. */
const MAX_WAITING_EVENT_BYTES = 256 * 1024;
const JSON_TYPE = { "content-type": "application/json" };

/** A part of an answer's JSON. It counts against the token's limit until `release`. */
interface Piece {
  readonly bytes: Buffer;
  release?(): void;
}

export function answerCall(c: Context<Env>, name: string, input: string): Promise<Response> {
  const { tenant } = c.get("caller");
  const { outgoing } = c.env;
  const run = async (options: CallOptions): Promise<Piece> =>
    pieceOf(c, await tenant.registry.execute(name, input, options));
  if (wantsEvents(c)) return answerWithEvents(c, async (options) => [await run(options)]);
  return run(optionsOf(c)).then(({ bytes }) => {
    outgoing.writeHead(200, { ...JSON_TYPE, "content-length": bytes.length }).end(bytes);
    return RESPONSE_ALREADY_SENT;
  });
}

/** Each result is sent as soon as those before it have been, so a client that reads holds little memory here. */
export async function answerBatch(
  c: Context<Env>,
  calls: ReturnType<typeof parseCalls>,
): Promise<Response> {
  if (wantsEvents(c)) {
    return answerWithEvents(c, async (options) => {
      const pieces: Piece[] = [];
      for await (const piece of runBatch(c, calls, options)) pieces.push(piece);
      return pieces;
    });
  }
  const outgoing = c.env.outgoing.writeHead(200, JSON_TYPE);
  for await (const { bytes, release } of runBatch(c, calls, optionsOf(c)))
    outgoing.write(bytes, release);
  outgoing.end();
  return RESPONSE_ALREADY_SENT;
}

/** Queues the calls before it returns. Once the token holds too much, the rest of them are cancelled. */
export function startCalls(
  c: Context<Env>,
  registry: Registry,
  calls: ReturnType<typeof parseCalls>,
  options: CallOptions & { signal: AbortSignal },
  stop: AbortController = new AbortController(),
): Promise<Piece>[] {
  const { held } = c.get("caller");
  const onGone = (): void => stop.abort();
  if (options.signal.aborted) onGone();
  c.env.outgoing.once("close", onGone);
  return calls.map(async ({ id, name, input }) => {
    const result = await registry.execute(name, input, {
      ...options,
      id: id?.toString(),
      signal: stop.signal,
    });
    const wasCut =
      stop.signal.reason === OVER_LIMIT && !result.ok && result.error.code === "cancelled";
    const told = wasCut ? { ok: false, error: { code: "cancelled", message: OVER_LIMIT } } : result;
    // An id goes back as it came, which may be as a number.
    const piece = pieceOf(c, { ...told, id });
    if (held.isFull()) stop.abort(OVER_LIMIT);
    return piece;
  });
}

async function* runBatch(
  c: Context<Env>,
  calls: ReturnType<typeof parseCalls>,
  options: CallOptions & { signal: AbortSignal },
): AsyncGenerator<Piece> {
  const pending = startCalls(c, c.get("caller").tenant.registry, calls, options);
  yield { bytes: Buffer.from("[") };
  for (let next = pending.shift(); next; next = pending.shift()) {
    yield await next;
    if (pending.length > 0) yield { bytes: Buffer.from(",") };
  }
  yield { bytes: Buffer.from("]") };
}

async function answerWithEvents(
  c: Context<Env>,
  work: (options: ReturnType<typeof optionsOf>) => Promise<Piece[]>,
): Promise<Response> {
  const events = openEvents(c);
  events.send("result", await work({ ...optionsOf(c), onProgress: events.offer("progress") }));
  return events.end();
}

/** Begins an answer of server-sent events, which is kept alive while it is quiet. */
export function openEvents(c: Context<Env>): {
  /** Sends each value that it is given, unless the client is far behind. */
  offer(name: string): (data: object) => void;
  send(name: string, pieces: readonly Piece[]): void;
  end(): Response;
} {
  const { outgoing } = c.env;
  const stopKeepAlive = startEventStream(outgoing);
  return {
    offer: (name) => (data) => {
      if (outgoing.writableLength < MAX_WAITING_EVENT_BYTES)
        outgoing.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    },
    send(name, pieces): void {
      outgoing.write(`event: ${name}\ndata: `);
      for (const { bytes, release } of pieces) outgoing.write(bytes, release);
      outgoing.write("\n\n");
    },
    end(): Response {
      stopKeepAlive();
      outgoing.end();
      return RESPONSE_ALREADY_SENT;
    },
  };
}

export function pieceOf(c: Context<Env>, result: object): Piece {
  const bytes = Buffer.from(JSON.stringify(result));
  return { bytes, release: c.get("caller").held.hold(c.env.outgoing, bytes.length) };
}

const wantsEvents = (c: Context<Env>): boolean =>
  Boolean(c.env.incoming.headers.accept?.includes("text/event-stream"));

/** A client that goes away cancels its calls. */
export function optionsOf(c: Context<Env>): CallOptions & { signal: AbortSignal } {
  return {
    sessionId: c.get("session"),
    // Each registry leaves a listener on a signal, and one connection from a balancer meets any number of jobs.
    signal: signalOf(c.get("job") === undefined ? c.env.incoming.socket : c.env.outgoing),
    withData: c.req.query("data") === "true",
  };
}

const signals = new WeakMap<Writable, AbortSignal>();

/** Aborts when the connection or the answer closes. A connection's serves all of its requests. */
function signalOf(stream: Writable): AbortSignal {
  const known = signals.get(stream);
  if (known) return known;
  const gone = new AbortController();
  if (stream.destroyed) gone.abort();
  signals.set(
    stream.once("close", () => gone.abort()),
    gone.signal,
  );
  return gone.signal;
}
