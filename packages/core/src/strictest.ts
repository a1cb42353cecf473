import type { Decision, Verdict } from "./policy.js";

/**
 * The first of the strictest decisions: deny beats ask, which beats allow. One approval answers
 * every `ask`, so that one carries all of their reasons.
 */
export function strictest(decisions: readonly (Decision | undefined)[]): Decision | undefined {
  const all = (verdict: Verdict): Decision[] =>
    decisions.filter((decision): decision is Decision => decision?.verdict === verdict);
  const [denial] = all("deny");
  const questions = all("ask");
  if (denial || !questions[0]) return denial ?? decisions.find(Boolean);
  const reasons = new Set(questions.map(({ reason }) => reason));
  return { ...questions[0], reason: [...reasons].join(" ") };
}
