import {
  type Decision,
  type Effect,
  type PolicyRequest,
  type SecurityPolicy,
  strictest,
} from "@yantra/core";
import { messageOf } from "./results.js";

const NO_OBJECTION: Decision = { verdict: "allow", rule: "default", reason: "No rule objects." };

/** The strictest of the policies' answers. Whatever is not understood is denied. */
export async function consult(
  policies: readonly SecurityPolicy[],
  request: PolicyRequest,
): Promise<Decision> {
  const decisions: (Decision | undefined)[] = [];
  for (const policy of policies) {
    try {
      const decision = await policy.checkExecution(request);
      if (decision !== undefined && !["allow", "ask", "deny"].includes(decision?.verdict)) {
        throw new TypeError("its answer has no verdict");
      }
      decisions.push(decision);
    } catch (error) {
      const reason = `The policy did not permit this call: ${messageOf(error)}`;
      return { verdict: "deny", rule: "policy_error", reason };
    }
  }
  return strictest(decisions) ?? NO_OBJECTION;
}

/** A denial for an effect of an unknown kind, or one that lacks what its kind needs. */
export function refuseUnknown(effects: readonly Effect[]): Decision | undefined {
  if (effects.every(isKnown)) return undefined;
  return {
    verdict: "deny",
    rule: "unknown_effect",
    reason: "The tool declares an effect that cannot be judged. Its author must mend it.",
  };
}

function isKnown(effect: Effect): boolean {
  switch (effect?.kind) {
    case "read":
    case "write":
      return typeof effect.path === "string";
    case "exec":
      return typeof effect.command === "string";
    case "net":
      return typeof effect.url === "string" && typeof effect.method === "string";
    case "use":
      return typeof effect.service === "string" && ["read", "write"].includes(effect.access);
    default:
      return false;
  }
}
