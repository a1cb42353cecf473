import { ToolError } from "@yantra/core";

const MAX_INPUT_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 64;

/**
 * A copy of a call's input that nobody else can change, known to be JSON and within the limits.
 * `depth` is how many containers it already lies in.
 */
export function toPlainJson(input: unknown, depth = 0): unknown {
  let bytes = 0;

  function copy(value: unknown, level: number): unknown {
    bytes += typeof value === "string" ? Buffer.byteLength(value) + 1 : 2;
    if (bytes > MAX_INPUT_BYTES) {
      throw invalid("A call's input is limited to 32 MB. Send it in several calls.");
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (level >= MAX_DEPTH)
      throw invalid(`A call's input is limited to ${MAX_DEPTH} levels of nesting.`);
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, level + 1));

    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (kind !== "Object") {
      throw invalid(
        `The input holds a value that JSON cannot: ${kind === "Number" ? value : kind}.`,
      );
    }
    // Spreading keeps a key named __proto__ an ordinary member.
    const members: Record<string, unknown> = { ...(value as object) };
    for (const key of Object.keys(members)) {
      bytes += key.length;
      if (members[key] === undefined) delete members[key];
      else members[key] = copy(members[key], level + 1);
    }
    return members;
  }

  return copy(input, depth);
}

function invalid(message: string): ToolError {
  return new ToolError("invalid_input", message);
}
