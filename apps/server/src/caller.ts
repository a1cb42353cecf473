import type { HttpBindings } from "@hono/node-server";
import type { FunctionDecl } from "@yantra/core";
import { createMcpHttpHandler, type McpHttpHandler } from "@yantra/mcp/http";
import type { Context } from "hono";
import manifest from "../package.json" with { type: "json" };
import { createHeldBytes, type HeldBytes } from "./held-bytes.js";
import { draining, HttpError } from "./http-error.js";
import { type BodyReader, createBodyReader } from "./read-body.js";
import type { Tenant } from "./tenants.js";

/** The holder of one token. */
export interface Caller {
  readonly tenant: Tenant;
  readonly mcp: McpHttpHandler;
  readonly held: HeldBytes;
  readonly readBody: BodyReader;
  /** The session that a request names. Throws for a bad name. */
  sessionOf(header: (name: string) => string | null | undefined): string;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { caller: Caller; session: string; job?: string };
}

export const VERSION: string = manifest.version;

export function createCaller(tenant: Tenant, defaultSession: string, maxSessions: number): Caller {
  const sessionOf: Caller["sessionOf"] = (header) => {
    // An MCP session's id would let its holder answer approvals, so the logs get only its start.
    const mcp = header("mcp-session-id")?.slice(0, 8);
    const name = header("yantra-session") ?? (mcp ? `mcp-${mcp}` : defaultSession);
    if (!/^[!-.0-~]{1,128}$/.test(name))
      throw new HttpError(
        400,
        "A session's name is 1 to 128 visible ASCII characters, with no slash.",
      );
    // Tokens on one workspace share its journal and its folder of saved output, which go by this name.
    return tenant.name === undefined ? name : `${tenant.name}/${name}`;
  };
  const mcp = createMcpHttpHandler(tenant.registry, {
    name: "yantra",
    version: VERSION,
    instructions: tenant.clientInstructions,
    lateTools: tenant.mounting,
    // Most go without a word, so they are kept from taking all the room.
    maxClients: Math.ceil(maxSessions / 2),
    // A session that the client has named is not the connection's to end.
    onEnd: (id) =>
      void tenant.registry.closeSession(
        sessionOf((name) => (name === "mcp-session-id" ? id : undefined)),
      ),
    sessionOf: (headers) => sessionOf((name) => headers.get(name)),
  });
  const held = createHeldBytes();
  return { tenant, mcp, sessionOf, held, readBody: createBodyReader(held) };
}

/** The declarations, once every mounted server is up or has failed: REST cannot tell of later ones. */
export async function declarationsFor({ tenant }: Caller): Promise<FunctionDecl[]> {
  await tenant.mounting?.done;
  return tenant.registry.schemas();
}

/** Throws unless the request's session can take this many new calls. */
export function admit(c: Context<Env>, calls: number): void {
  const [{ tenant, mcp, held }, session] = [c.get("caller"), c.get("session")];
  if (tenant.isDraining()) throw draining();
  held.assertRoom();
  const refusal = tenant.refusal(session, calls);
  if (refusal) throw new HttpError(429, refusal);
  mcp.hurry(session);
}
