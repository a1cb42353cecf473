import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { admit, type Env } from "./caller.js";

const MAX_UNREAD_WHEN_FULL_BYTES = 1024 * 1024;

export async function answerMcp(c: Context<Env>): Promise<Response> {
  const { mcp, readBody } = c.get("caller");
  let body: unknown;
  if (c.req.method === "POST") {
    const text = await readBody(c.env);
    try {
      body = JSON.parse(text);
    } catch {
      return c.json(
        { jsonrpc: "2.0", id: null, error: { code: -32_700, message: "The body is not JSON." } },
        400,
      );
    }
    const calls = mcp.newCallsIn(body);
    if (calls > 0) admit(c, calls);
  }
  const response = await mcp.fetch(c.req.raw, body);
  return response.body ? relay(c, response, response.body) : response;
}

/** Sends the answer as it comes, counting what the client has not taken. One that is not read at all is cut off. */
async function relay(
  c: Context<Env>,
  { status, headers }: Response,
  body: ReadableStream<Uint8Array>,
): Promise<Response> {
  const [{ held }, { outgoing }] = [c.get("caller"), c.env];
  const reader = body.getReader();
  const cancel = (): void => void reader.cancel().catch(() => {});
  if (outgoing.destroyed) cancel();
  outgoing.once("close", cancel).writeHead(status, Object.fromEntries(headers)).flushHeaders();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (held.isFull() && outgoing.writableLength > MAX_UNREAD_WHEN_FULL_BYTES) outgoing.destroy();
    else outgoing.write(next.value, held.hold(outgoing, next.value.length));
  }
  outgoing.end();
  return RESPONSE_ALREADY_SENT;
}
