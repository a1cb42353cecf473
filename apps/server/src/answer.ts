import type { Socket } from "node:net";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { CallOptions } from "@yantra/core";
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

/** Once the token holds too much, the rest of the calls are cancelled. */
async function* runBatch(
  c: Context<Env>,
  calls: ReturnType<typeof parseCalls>,
  options: CallOptions & { signal: AbortSignal },
): AsyncGenerator<Piece> {
  const { tenant, held } = c.get("caller");
  const stop = new AbortController();
  const onGone = (): void => stop.abort();
  if (options.signal.aborted) onGone();
  c.env.outgoing.once("close", onGone);
  const pending = calls.map(async ({ id, name, input }) => {
    const result = await tenant.registry.execute(name, input, {
      ...options,
      id: id?.toString(),
      signal: stop.signal,
    });
    const wasCut = stop.signal.aborted && !result.ok && result.error.code === "cancelled";
    const told = wasCut ? { ok: false, error: { code: "cancelled", message: OVER_LIMIT } } : result;
    // An id goes back as it came, which may be as a number.
    const piece = pieceOf(c, { ...told, id });
    if (held.isFull()) stop.abort();
    return piece;
  });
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
  const { outgoing } = c.env;
  const stopKeepAlive = startEventStream(outgoing);
  const send = (text: string): unknown =>
    outgoing.writableLength < MAX_WAITING_EVENT_BYTES && outgoing.write(text);
  const pieces = await work({
    ...optionsOf(c),
    onProgress: (event) => send(`event: progress\ndata: ${JSON.stringify(event)}\n\n`),
  });
  stopKeepAlive();
  outgoing.write("event: result\ndata: ");
  for (const { bytes, release } of pieces) outgoing.write(bytes, release);
  outgoing.end("\n\n");
  return RESPONSE_ALREADY_SENT;
}

function pieceOf(c: Context<Env>, result: object): Piece {
  const bytes = Buffer.from(JSON.stringify(result));
  return { bytes, release: c.get("caller").held.hold(c.env.outgoing, bytes.length) };
}

const wantsEvents = (c: Context<Env>): boolean =>
  Boolean(c.env.incoming.headers.accept?.includes("text/event-stream"));

/** A client that goes away cancels its calls. */
function optionsOf(c: Context<Env>): CallOptions & { signal: AbortSignal } {
  return {
    sessionId: c.get("session"),
    signal: signalOf(c.env.incoming.socket),
    withData: c.req.query("data") === "true",
  };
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
