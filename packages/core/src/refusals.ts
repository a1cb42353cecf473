import type { Decision } from "./policy.js";
import { ToolError } from "./tool-error.js";

/** Why a batch of this many calls cannot be run, if it cannot. */
export function batchRefusal(calls: number): string | undefined {
  return calls > 1000
    ? `A batch is limited to 1,000 calls, and this one has ${calls}. None was run.`
    : undefined;
}

/** The error for what a policy did not allow. `more` follows its reason. */
export function denial({ reason, rule }: Decision, more = ""): ToolError {
  return new ToolError("denied", `${reason}${more} (rule: ${rule})`);
}
