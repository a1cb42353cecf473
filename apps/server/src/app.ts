import { Hono } from "hono";
import { type AddressCheck, isOwnOrigin } from "./addresses.js";
import { ADMIN_PATH, type Admin, adminApp } from "./admin/admin-app.js";
import { type Caller, declarationsFor, type Env } from "./caller.js";
import { draining, HttpError } from "./http-error.js";
import type { Logger } from "./logger.js";
import { answerMcp } from "./mcp.js";
import { openApiFor } from "./openapi.js";
import { pageRoutes } from "./page.js";
import { restRoutes } from "./rest.js";
import { bearerIn } from "./tokens.js";

export interface AppParts {
  readonly checkAddress: AddressCheck;
  readonly log: Logger;
  /** Where the server has an operator's token. */
  readonly admin?: Admin;
  readonly pageDir?: string;
  /** Absent for a console, which has no tool routes. */
  callerWith?(token: string): Caller | undefined;
  isDraining(): boolean;
}

const SEND_TOKEN = "Send a token of this server's, as Authorization: Bearer TOKEN.";

/** The routes, behind the checks that each must pass, in that order. */
export function createApp(parts: AppParts): Hono<Env> {
  const { checkAddress, log, admin, pageDir, callerWith, isDraining } = parts;
  const app = new Hono<Env>();

  app.use((c, next) => {
    const { incoming, outgoing } = c.env;
    const started = performance.now();
    // No query, header or body, any of which may hold a secret.
    outgoing.once("close", () =>
      log.info(
        {
          method: incoming.method,
          path: c.req.path.slice(0, 100),
          status: outgoing.writableFinished ? outgoing.statusCode : "disconnected",
          ms: Math.round(performance.now() - started),
          session: c.get("session"),
        },
        "request",
      ),
    );
    const { host, origin } = incoming.headers;
    const fault = checkAddress(host, origin);
    if (fault) throw new HttpError(403, fault);
    if (c.req.path.startsWith(ADMIN_PATH) && !isOwnOrigin(host, origin))
      throw new HttpError(403, "No page but the server's own may call the operator's routes.");
    return allowBrowser(c.env) ? Promise.resolve(c.body(null, 204)) : next();
  });

  app.get("/health", (c) => c.json({ ok: true }));
  app.get("/ready", (c) => {
    if (isDraining()) throw draining();
    return c.json({ ok: true });
  });

  if (admin) {
    app.route(ADMIN_PATH, adminApp(admin));
    if (pageDir) app.route("/", pageRoutes(pageDir));
    app.get("/openapi.json", async (c, next) => {
      if (admin.isToken(bearerIn(c.env.incoming)))
        return c.json(openApiFor(undefined, admin.routes));
      if (!callerWith) throw new HttpError(401, SEND_TOKEN);
      return next();
    });
  } else {
    app.all(`${ADMIN_PATH}/*`, () => {
      throw new HttpError(
        404,
        "This server has no operator routes. Start it with YANTRA_ADMIN_TOKEN set.",
      );
    });
  }

  if (callerWith) {
    app.use((c, next) => {
      const { incoming } = c.env;
      const caller = callerWith(bearerIn(incoming));
      if (!caller) throw new HttpError(401, SEND_TOKEN);
      c.set("caller", caller);
      c.set(
        "session",
        caller.sessionOf((name) => incoming.headers[name] as string | undefined),
      );
      return next();
    });
    app.all("/mcp", answerMcp);
    app.route("/v1", restRoutes());
    app.get("/openapi.json", async (c) =>
      c.json(openApiFor(await declarationsFor(c.get("caller")), admin?.routes)),
    );
  }

  app.notFound(() =>
    new HttpError(
      404,
      "There is no such route, or not for that method. /openapi.json lists them.",
    ).toResponse(),
  );
  app.onError((error) => {
    if (error instanceof HttpError) return error.toResponse();
    log.error({ error: error.stack }, "A request failed.");
    return new HttpError(500, "The server failed. Its log says why.").toResponse();
  });
  return app;
}

/** For an Origin that has passed. True for a browser's preflight, which needs no more than these headers. */
function allowBrowser({ incoming: { method, headers }, outgoing }: Env["Bindings"]): boolean {
  if (headers.origin === undefined) return false;
  outgoing
    .setHeader("vary", "origin")
    .setHeader("access-control-allow-origin", headers.origin)
    .setHeader("access-control-allow-methods", "GET, POST, DELETE")
    .setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "")
    .setHeader("access-control-expose-headers", "mcp-session-id");
  return method === "OPTIONS";
}
