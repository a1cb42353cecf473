import type { Finding, Operator } from "@yantra/core";
import { type LocalOperator, type OperatorOptions, openOperator } from "@yantra/runtime/operator";
import { noSuchJob } from "../jobs/jobs.js";
import { jobRoutes } from "../jobs/routes.js";
import { type Measured, metricsRoute } from "../metrics/route.js";
import { checkFor, vetToken } from "../tokens.js";
import type { Admin } from "./admin-app.js";
import { callRoutes } from "./call-routes.js";
import { draftRoutes } from "./draft-routes.js";
import { stateRoutes } from "./state-routes.js";

export interface AdminOptions {
  /** The operator's, which opens the routes below `/v1/admin` and no others. */
  readonly adminToken: string;
  /** A folder with the console's page, to serve at `/`. The `yantra` command has one. */
  readonly pageDir?: string;
  /** Answers `/v1/admin/doctor`. */
  readonly diagnose?: () => Promise<Finding[]>;
}

/** From now until it is closed, questions wait for the operator, in its workspace and in those of `tokens`. */
export async function openAdmin(
  { adminToken, diagnose }: AdminOptions,
  options: OperatorOptions,
  measured: Measured,
  tokens: ReadonlyMap<string, OperatorOptions> = new Map(),
): Promise<Admin & { readonly operator: Operator; close(): Promise<void> }> {
  vetToken("The operator's token", adminToken, options.onWarning);
  const operator = await openOperator(options);
  // By the header's value. No job's id has a colon.
  const ofTokens = new Map<string, LocalOperator>();
  const close = async (): Promise<void> =>
    void (await Promise.all([operator, ...ofTokens.values()].map((it) => it.close())));
  try {
    for (const [name, own] of tokens) ofTokens.set(`token:${name}`, await openOperator(own));
  } catch (error) {
    await close();
    throw error;
  }
  const { jobs, metrics } = measured;
  return {
    operator,
    metrics,
    routes: [
      ...callRoutes(),
      ...draftRoutes(),
      ...stateRoutes(diagnose),
      ...jobRoutes(jobs),
      metricsRoute(operator, [...ofTokens.values()], measured),
    ],
    isToken: checkFor(adminToken),
    async operatorFor(id, outgoing) {
      if (id === undefined) return operator;
      const known = ofTokens.get(id);
      if (known) return known;
      if (jobs && !id.startsWith("token:")) return jobs.operatorOf(id, outgoing);
      throw noSuchJob(id);
    },
    close,
  };
}
