import type { Context } from "hono";
import { admit, type Env } from "./caller.js";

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
  return mcp.fetch(c.req.raw, body);
}
