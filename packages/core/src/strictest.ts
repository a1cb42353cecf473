import type { Decision, Verdict } from "./policy.js";

const RANK: Readonly<Record<Verdict, number>> = { allow: 0, ask: 1, deny: 2 };

/** The first of the strictest decisions: deny beats ask, which beats allow. */
export function strictest(decisions: Iterable<Decision | undefined>): Decision | undefined {
  let winner: Decision | undefined;
  for (const decision of decisions) {
    if (decision && (!winner || RANK[decision.verdict] > RANK[winner.verdict])) winner = decision;
  }
  return winner;
}
