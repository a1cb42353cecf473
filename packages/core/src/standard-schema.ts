import type { JsonSchema } from "./json-schema.js";
import { ToolError } from "./tool-error.js";

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Outcome<T> =
  { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** What is needed of a Standard Schema (https://standardschema.dev) that exports JSON Schema. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Outcome<Output> | Promise<Outcome<Output>>;
    readonly jsonSchema: { readonly input: (options: { target: "draft-2020-12" }) => JsonSchema };
  };
}

/** A tool's `parameters` and `parse`, from a Standard Schema. */
export function fromStandardSchema<Output>(source: StandardSchema<Output>): {
  parameters: JsonSchema;
  parse(input: unknown): Promise<Output>;
} {
  const standard = source["~standard"];
  if (!standard.jsonSchema) {
    throw new TypeError(
      "This schema cannot export JSON Schema. Use zod 4.2 or later (not zod/mini), or schema().",
    );
  }
  // The dialect's URL would cost tokens on every turn, and some providers reject it.
  const { $schema: _, ...parameters } = standard.jsonSchema.input({ target: "draft-2020-12" });
  const branches = parameters.oneOf ?? parameters.anyOf ?? parameters.allOf;
  const isObject = Array.isArray(branches) && branches.every((it) => it?.type === "object");
  return {
    parameters: isObject ? { type: "object", ...parameters } : parameters,
    async parse(input: unknown): Promise<Output> {
      const outcome = await standard.validate(input);
      if (outcome.issues) {
        throw new ToolError("invalid_input", outcome.issues.map(describeIssue).join("; "));
      }
      return outcome.value;
    },
  };
}

function describeIssue({ message, path = [] }: Issue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}
