import type { ToolCall } from "@yantra/core";

/** A call as it is sent. Throws for input that JSON would change in silence, such as a Date or NaN. */
export function callJson({ id, name, input }: ToolCall): string {
  return JSON.stringify({ id: id?.toString(), name: String(name), input }, onlyJson);
}

function onlyJson(this: Record<string, unknown>, key: string): unknown {
  // Not the value that is passed in, which has been through `toJSON`.
  const value = this[key];
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const isFit =
    value === undefined
      ? !Array.isArray(this)
      : Number.isFinite(value) || ["Null", "String", "Boolean", "Array", "Object"].includes(kind);
  if (isFit) return value;
  throw new TypeError(
    `The input holds a value that JSON cannot: ${kind === "Number" ? value : kind}.`,
  );
}
