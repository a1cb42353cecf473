import type { ServerResponse } from "node:http";
import type { Operator } from "@yantra/core";
import { Hono } from "hono";
import type { Env } from "../caller.js";
import { createHeldBytes } from "../held-bytes.js";
import { HttpError } from "../http-error.js";
import type { Metrics } from "../metrics/metrics.js";
import { createBodyReader } from "../read-body.js";
import { bearerIn, type TokenCheck } from "../tokens.js";
import { readJson, readQuery } from "./read-request.js";
import type { AdminRoute } from "./route.js";

export const ADMIN_PATH = "/v1/admin";

/** By a refusal's code. Any other is a 409. */
const STATUSES: Readonly<Record<string, HttpError["status"]>> = {
  invalid_input: 400,
  not_found: 404,
};

export interface Admin {
  readonly routes: readonly AdminRoute[];
  readonly isToken: TokenCheck;
  readonly metrics: Metrics;
  /** `id` is from the header `Yantra-Workspace`. Throws for one that is unknown. A job stays open while `outgoing` is. */
  operatorFor(id: string | undefined, outgoing: ServerResponse): Promise<Operator>;
}

/** The operator's routes, behind the operator's token. */
export function adminApp({ routes, isToken, operatorFor }: Admin): Hono<Env> {
  const readBody = createBodyReader(createHeldBytes());
  const app = new Hono<Env>().use((c, next) => {
    if (!isToken(bearerIn(c.env.incoming)))
      throw new HttpError(401, "Send the operator's token, as Authorization: Bearer TOKEN.");
    c.env.outgoing.setHeader("cache-control", "no-store");
    return next();
  });

  for (const { method, path, query = {}, body, required = [], answer } of routes) {
    app.on(method, path.replace("{id}", ":id"), async (c) => {
      const request = {
        c,
        id: c.req.param("id") ?? "",
        query: readQuery(query, c.req.query()),
        body: body ? readJson(body, await readBody(c.env)) : {},
        operator: () => operatorFor(c.req.header("yantra-workspace"), c.env.outgoing),
      };
      const missing = required.find((name) => !(name in request.body));
      if (missing) throw new HttpError(400, `The body needs ${JSON.stringify(missing)}.`);
      const answered = await answer(request).catch((error) => {
        if (!/^(Journal|Operator|Draft)Error$/.test(error?.name)) throw error;
        throw new HttpError(STATUSES[error.code] ?? 409, error.message, error);
      });
      return answered instanceof Response ? answered : c.json(answered ?? { ok: true });
    });
  }
  return app.all("*", (c) => c.notFound());
}
