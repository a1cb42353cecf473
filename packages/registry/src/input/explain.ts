import type { OutputUnit, Schema } from "@cfworker/json-schema";
import { keepStart } from "@yantra/text";
import { misspelt } from "@yantra/text/internal";
import { alternatives, type Lookup } from "./alternatives.js";

const MOST_PROBLEMS = 8;

/** These only announce that the errors after them belong together. */
const GROUPING =
  /^(properties|patternProperties|additionalProperties|items|prefixItems|allOf|if|\$ref)$/;

/** The validator's errors, as short sentences about named fields. */
export function describeProblems(errors: readonly OutputUnit[], schema: Schema): string {
  const problems = errors.filter(({ keyword }) => !GROUPING.test(keyword));
  const shown = problems.slice(0, MOST_PROBLEMS).map((error) => describeProblem(error, schema));
  const hidden = problems.length - shown.length;
  return [...new Set(shown), ...(hidden > 0 ? [`and ${hidden} more`] : [])].join("; ");
}

function describeProblem({ keyword, instanceLocation, error }: OutputUnit, schema: Schema): string {
  const keys = instanceLocation
    .split("/")
    .slice(1)
    .map((key) => decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~"));
  const name = (path: readonly string[]): string =>
    path.length > 0 ? JSON.stringify(keepStart(path.join("."), 100)) : "the input";

  const missing = /^Instance does not have required property "(.*)"\.$/s.exec(error)?.[1];
  if (missing !== undefined) return `${name([...keys, missing])} is required`;
  const [, actual, wanted] =
    /^Instance type "(.*)" is invalid\. Expected "(.*)"\.$/.exec(error) ?? [];
  if (wanted) return `${name(keys)} must be ${wanted.replaceAll('", "', " or ")}, not ${actual}`;
  const members = /^Instance does not match any of (\[.*\])\.$/s.exec(error)?.[1];
  if (members) return `${name(keys)} must be one of ${members}`;
  if (keyword === "false") {
    const near = keys.length === 1 && misspelt(keys[0] ?? "", Object.keys(schema.properties ?? {}));
    return `${name(keys)} is not expected${near ? ` (did you mean "${near}"?)` : ""}`;
  }
  return `${name(keys)}: ${error.replace(/\.$/, "")}`;
}

/** A schema in the manner of a TypeScript type: `{path: string, limit?: integer}`. */
export function describeShape(
  schema: Schema | boolean | undefined,
  lookup: Lookup,
  depth = 0,
): string {
  const describe = (shape: Schema): string => {
    const members = "const" in shape ? [shape.const] : shape.enum;
    if (members) return members.map((member) => JSON.stringify(member)).join(" | ");
    if (depth < 4 && shape.properties) {
      const fields = Object.entries(shape.properties).map(([key, field]) => {
        const mark = shape.required?.includes(key) ? "" : "?";
        return `${key}${mark}: ${describeShape(field, lookup, depth + 1)}`;
      });
      return `{${fields.join(", ")}}`;
    }
    if (depth < 4 && shape.items && !Array.isArray(shape.items)) {
      return `[${describeShape(shape.items, lookup, depth + 1)}, ...]`;
    }
    return [shape.type ?? "any"].flat().join(" | ");
  };
  return alternatives(schema, lookup).map(describe).join(" | ");
}
