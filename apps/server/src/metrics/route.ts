import type { Operator } from "@yantra/core";
import { type AdminRoute, route } from "../admin/route.js";
import type { Jobs } from "../jobs/jobs.js";
import { text } from "../json-schema.js";
import type { Metrics } from "./metrics.js";

export interface Measured {
  readonly metrics: Metrics;
  readonly jobs?: Jobs;
  /** Without it, the running calls are those that the operator sees. */
  running?(): number;
}

const PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

/** `main` is the operator of the server's own workspace, and `others` are those of its further tokens. */
export const metricsRoute = (
  main: Operator,
  others: readonly Operator[],
  { metrics, jobs, running }: Measured,
): AdminRoute =>
  route({
    method: "get",
    path: "/metrics",
    name: "metrics",
    description: "This server's counts of calls, questions, jobs and requests, for Prometheus.",
    gives: { "text/plain": { schema: text } },
    async answer({ c }) {
      const operators = [main, ...others, ...((await jobs?.busyOperators()) ?? [])];
      const waiting = await Promise.all(operators.map((it) => it.approvals()));
      const all = { outcome: "running", limit: Number.POSITIVE_INFINITY } as const;
      const levels = {
        runningCalls: running?.() ?? (await main.calls(all)).length,
        waitingApprovals: new Set(waiting.flat().map(({ id }) => id)).size,
        jobs: jobs?.list().length ?? 0,
        openJobs: jobs?.countOpen() ?? 0,
      };
      return c.body(await metrics.text(levels), 200, { "content-type": PROMETHEUS_TEXT });
    },
  });
