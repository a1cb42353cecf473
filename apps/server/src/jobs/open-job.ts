import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import type { Config } from "@yantra/config";
import type { Operator } from "@yantra/core";
import { createRuntime, type RuntimeOptions } from "@yantra/runtime";
import { openOperator } from "@yantra/runtime/operator";
import { type Caller, createCaller } from "../caller.js";
import { createSessionPool } from "../session-pool.js";
import { holdWhileWorking } from "./hold-while-working.js";
import type { Closable, Release } from "./open-jobs.js";

export interface JobOptions extends RuntimeOptions {
  readonly config: Config;
  /** For requests that name no session. */
  readonly sessionId: string;
}

export interface OpenJob extends Closable {
  readonly caller: Caller;
  readonly operator: Operator;
  /** Calls `release` once this exchange is over. Closing the job ends the exchange. */
  serve(outgoing: ServerResponse, release: Release): void;
}

/** For the answers of cancelled calls to leave. */
const FAREWELL_MS = 1000;

/** A job's runtime, and the operator for whom its questions wait. */
export async function openJob(options: JobOptions, hold: () => Release): Promise<OpenJob> {
  const { sessionId, observers = [], ...rest } = options;
  const limits = options.config.settings.server;
  const operator = await openOperator(rest);
  const runtime = await createRuntime({
    ...rest,
    observers: [...observers, holdWhileWorking(hold)],
  }).catch(async (error) => {
    await operator.close();
    throw error;
  });
  for (const warning of runtime.warnings) options.onWarning?.(warning);
  const { clientInstructions, mounting } = runtime;
  const pool = createSessionPool(runtime.registry, limits);
  const tenant = { name: undefined, clientInstructions, mounting, ...pool };
  const caller = createCaller(tenant, sessionId, limits.max_sessions);
  const exchanges = new Set<ServerResponse>();

  return {
    caller,
    operator,
    wantsToStay: caller.mcp.hasSessions,
    serve(outgoing, release): void {
      if (outgoing.destroyed) release();
      else exchanges.add(outgoing.once("close", () => exchanges.delete(outgoing) && release()));
    },
    async close(): Promise<void> {
      // A call that came later would be logged, and so make the journal's folder anew.
      void pool.drain();
      await runtime.close().finally(operator.close);
      const answered = Promise.allSettled([...exchanges].map((it) => once(it, "close")));
      await Promise.race([answered, delay(FAREWELL_MS, undefined, { ref: false })]);
      await caller.mcp.close();
      for (const outgoing of exchanges) outgoing.destroy();
      pool.forgetAll();
    },
  };
}
