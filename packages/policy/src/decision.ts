import type { Decision } from "@yantra/core";

export function allow(rule: string, reason: string): Decision {
  return { verdict: "allow", rule, reason };
}

export function ask(rule: string, reason: string): Decision {
  return { verdict: "ask", rule, reason };
}

export function deny(rule: string, reason: string): Decision {
  return { verdict: "deny", rule, reason };
}

/** A model's text as a reason shows it: quoted, on one line and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text);
}
