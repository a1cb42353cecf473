import type { Finding, Operator } from "@yantra/core";
import { type OperatorOptions, openOperator } from "@yantra/runtime/operator";
import { noSuchJob } from "../jobs/jobs.js";
import { jobRoutes } from "../jobs/routes.js";
import { type Measured, metricsRoute } from "../metrics/route.js";
import { checkFor, vetToken } from "../tokens.js";
import type { Admin } from "./admin-app.js";
import { callRoutes } from "./call-routes.js";
import { stateRoutes } from "./state-routes.js";

export interface AdminOptions {
  /** The operator's, which opens the routes below `/v1/admin` and no others. */
  readonly adminToken: string;
  /** A folder with the console's page, to serve at `/`. The `yantra` command has one. */
  readonly pageDir?: string;
  /** Answers `/v1/admin/doctor`. */
  readonly diagnose?: () => Promise<Finding[]>;
}

/** From now until it is closed, the workspace's questions wait for the operator. */
export async function openAdmin(
  { adminToken, diagnose }: AdminOptions,
  options: OperatorOptions,
  measured: Measured,
): Promise<Admin & { readonly operator: Operator; close(): Promise<void> }> {
  vetToken("The operator's token", adminToken, options.onWarning);
  const operator = await openOperator(options);
  const { jobs, metrics } = measured;
  return {
    operator,
    metrics,
    routes: [
      ...callRoutes(),
      ...stateRoutes(diagnose),
      ...jobRoutes(jobs),
      metricsRoute(operator, measured),
    ],
    isToken: checkFor(adminToken),
    async operatorFor(id, outgoing) {
      if (id === undefined) return operator;
      if (jobs) return jobs.operatorOf(id, outgoing);
      throw noSuchJob(id);
    },
    close: operator.close,
  };
}
