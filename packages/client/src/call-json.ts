import type { ToolCall } from "@yantra/core";
import { whyNotJson } from "@yantra/core/internal";

/** A call as it is sent. Throws for input that JSON would change in silence, such as a Date or NaN. */
export function callJson({ id, name, input }: ToolCall): string {
  return JSON.stringify({ id: id?.toString(), name: String(name), input }, onlyJson);
}

function onlyJson(this: Record<string, unknown>, key: string): unknown {
  // Not the value that is passed in, which has been through `toJSON`.
  const value = this[key];
  const isLeftOut = value === undefined && !Array.isArray(this);
  const problem = isLeftOut ? undefined : whyNotJson(value);
  if (problem) throw new TypeError(problem);
  return value;
}
