import { ToolError } from "@yantra/core";
import { whyNotJson } from "@yantra/core/internal";

const MAX_INPUT_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 64;
const MANY_VALUES = 10_000;

const large = new WeakSet<object>();

/** For a copy that `toPlainJson` has made. */
export const hasManyValues = (copy: unknown): boolean => large.has(copy as object);

/**
 * A copy of a call's input that nobody else can change, known to be JSON and within the limits.
 * `depth` is how many containers it already lies in.
 */
export function toPlainJson(input: unknown, depth = 0): unknown {
  let [bytes, values] = [0, 0];

  function copy(value: unknown, level: number): unknown {
    values++;
    bytes += typeof value === "string" ? Buffer.byteLength(value) + 1 : 2;
    if (bytes > MAX_INPUT_BYTES) {
      throw invalid("A call's input is limited to 32 MB. Send it in several calls.");
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (level >= MAX_DEPTH)
      throw invalid(`A call's input is limited to ${MAX_DEPTH} levels of nesting.`);
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, level + 1));

    const problem = whyNotJson(value);
    if (problem) throw invalid(problem);
    const members: Record<string, unknown> = {};
    for (const key of Object.keys(value as object)) {
      bytes += key.length;
      const member = (value as typeof members)[key];
      if (member === undefined) continue;
      // Assigning to this key would set the prototype.
      if (key === "__proto__")
        Object.defineProperty(members, key, {
          enumerable: true,
          writable: true,
          configurable: true,
        });
      members[key] = copy(member, level + 1);
    }
    return members;
  }

  const result = copy(input, depth);
  if (values > MANY_VALUES) large.add(result as object);
  return result;
}

function invalid(message: string): ToolError {
  return new ToolError("invalid_input", message);
}
