import type { Finding } from "@yantra/core";
import { type OperatorOptions, openOperator } from "@yantra/runtime/operator";
import { HttpError } from "../http-error.js";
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
): Promise<Admin & { close(): Promise<void> }> {
  vetToken("The operator's token", adminToken, options.onWarning);
  const operator = await openOperator(options);
  return {
    routes: [...callRoutes(), ...stateRoutes(diagnose)],
    isToken: checkFor(adminToken),
    async operatorFor(id) {
      if (id === undefined) return operator;
      throw new HttpError(404, `There is no workspace ${JSON.stringify(id)}.`);
    },
    close: operator.close,
  };
}
