/** Why JSON cannot hold this value, if it cannot. It does not look at an array's items or an object's members. */
export function whyNotJson(value: unknown): string | undefined {
  const isScalar =
    value === null ||
    typeof value === "string" ||
    typeof value === "boolean" ||
    Number.isFinite(value);
  if (isScalar || Array.isArray(value)) return undefined;
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === "Object"
    ? undefined
    : `The input holds a value that JSON cannot: ${kind === "Number" ? value : kind}.`;
}

/** Whether this can be a JSON Schema's `pattern`, which is compiled with the `u` flag. */
export function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text, "u"));
  } catch {
    return false;
  }
}
