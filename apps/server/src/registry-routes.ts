// What @yantra/client needs in order to be a registry. No route here takes an answer to a question.
import { randomUUID } from "node:crypto";
import type { CallEvent } from "@yantra/core";
import { type Context, Hono } from "hono";
import { openEvents, optionsOf, pieceOf, startCalls } from "./answer.js";
import { admit, type Caller, type Env } from "./caller.js";
import { OVER_LIMIT } from "./held-bytes.js";
import { HttpError } from "./http-error.js";
import { type RegistryRequest, readRegistryRequest } from "./registry-request.js";

/** The requests under way, by the id that each was given. */
type Running = Map<string, { readonly caller: Caller; readonly stop: AbortController }>;

export function registryRoutes(): Hono<Env> {
  const running: Running = new Map();
  return new Hono<Env>()
    .get("/tools", async (c) => {
      const { registry, mounting } = c.get("caller").tenant;
      await mounting?.done;
      return c.json(
        registry.tools().map(({ name, description, parameters, safetyTier, openWorld }) => ({
          name,
          description,
          parameters,
          safetyTier,
          openWorld,
        })),
      );
    })

    .post("/check", async (c) => {
      const { registry, calls } = await readRegistryRequest(c);
      const sessionId = c.get("session");
      const decisions: unknown[] = [];
      for (const { name, input } of calls)
        decisions.push(await registry.check(name, input, { sessionId }));
      return c.json(decisions);
    })

    .post("/calls", async (c) => {
      const request = await readRegistryRequest(c);
      admit(c, request.calls.length);
      return streamCalls(c, request, running);
    })

    .delete("/calls/:id", (c) => {
      const found = running.get(c.req.param("id"));
      if (found?.caller !== c.get("caller"))
        throw new HttpError(404, "This token has no such request under way.");
      found.stop.abort();
      return c.body(null, 204);
    });
}

async function streamCalls(
  c: Context<Env>,
  { registry, calls }: RegistryRequest,
  running: Running,
): Promise<Response> {
  const [id, stop] = [randomUUID(), new AbortController()];
  running.set(id, { caller: c.get("caller"), stop });
  const events = openEvents(c);
  const offerStep = events.offer("step");
  function onEvent(event: CallEvent): void {
    // A preview may quote a file that the token cannot read without that very approval.
    const told = event.kind === "asked" ? { ...event, preview: "" } : event;
    if (told.kind === "progress") offerStep(told);
    else events.send("step", [pieceOf(c, told)]);
    if (c.get("caller").held.isFull()) stop.abort(OVER_LIMIT);
  }
  const options = {
    ...optionsOf(c),
    onProgress: c.req.query("progress") === "true" ? events.offer("progress") : undefined,
    onEvent: c.req.query("steps") === "true" ? onEvent : undefined,
  };
  const pending = startCalls(c, registry, calls, options, stop);
  events.send("accepted", [pieceOf(c, { id })]);
  for (let next = pending.shift(); next; next = pending.shift())
    events.send("result", [await next]);
  running.delete(id);
  return events.end();
}
