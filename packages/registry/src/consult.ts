import type { Decision, Effect, PolicyRequest, SecurityPolicy, Tool } from "@yantra/core";
import { strictest } from "@yantra/core/internal";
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

/** A denial for effects that cannot be judged, or that belie the tool's tier. */
export function refuseBadEffects(tool: Tool, effects: readonly Effect[]): Decision | undefined {
  const denial = (rule: string, fault: string): Decision => ({
    verdict: "deny",
    rule,
    reason: `${tool.name} ${fault}. Its author must fix it.`,
  });
  if (!effects.every(isKnown))
    return denial("unknown_effect", "declares an effect that cannot be judged");
  // It would run beside the reads around it, and clients would be told that it changes nothing.
  if (tool.safetyTier === "read_only" && effects.some(({ kind }) => kind === "write")) {
    return denial("wrong_tier", "is read_only, yet declares a write");
  }
  return undefined;
}

function isKnown(effect: Effect): boolean {
  switch (effect?.kind) {
    case "read":
    case "write":
      return typeof effect.path === "string";
    case "exec":
      return typeof effect.command === "string" && typeof (effect.cwd ?? "") === "string";
    case "net":
      return typeof effect.url === "string" && typeof effect.method === "string";
    case "use":
      return typeof effect.service === "string" && ["read", "write"].includes(effect.access ?? "");
    default:
      return false;
  }
}
