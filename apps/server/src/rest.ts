import { batchRefusal } from "@yantra/core";
import { Hono } from "hono";
import { answerBatch, answerCall } from "./answer.js";
import { admit, declarationsFor, type Env } from "./caller.js";
import { parseCalls } from "./calls.js";
import { HttpError } from "./http-error.js";
import { parseBody } from "./parse-body.js";
import { registryRoutes } from "./registry-routes.js";

export function restRoutes(): Hono<Env> {
  return new Hono<Env>()
    .get("/tools", async (c) => c.json(await declarationsFor(c.get("caller"))))
    .route("/registry", registryRoutes())

    .post("/tools/:name", async (c) => {
      const { readBody } = c.get("caller");
      const input = await readBody(c.env);
      admit(c, 1);
      return answerCall(c, c.req.param("name"), input);
    })

    .post("/batch", async (c) => {
      const { readBody } = c.get("caller");
      const calls = parseBody(await readBody(c.env), parseCalls);
      const refusal = batchRefusal(calls.length);
      if (refusal) throw new HttpError(413, refusal);
      admit(c, calls.length);
      return answerBatch(c, calls);
    })

    .delete("/session", async (c) => {
      await c.get("caller").tenant.registry.closeSession(c.get("session"));
      return c.body(null, 204);
    });
}
