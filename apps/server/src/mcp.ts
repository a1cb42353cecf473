import type { Context } from "hono";
import { admit, type Env } from "./caller.js";

export async function answerMcp(c: Context<Env>): Promise<Response> {
  const { mcp, tenant, readBody } = c.get("caller");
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
    const calls = callsIn(body);
    if (calls > 0) admit(c, calls);
  }
  const response = await mcp.fetch(c.req.raw, body);
  // A session that the client has named is not the connection's to end.
  if (c.req.method === "DELETE" && response.ok && !c.req.header("yantra-session"))
    await tenant.registry.closeSession(c.get("session"));
  return response;
}

const callsIn = (body: unknown): number =>
  [body].flat().filter((it) => Object(it).method === "tools/call").length;
