import type { JsonSchema } from "@yantra/core";
import { type ObjectSchema, portableSchema } from "./portable.js";
import { keepOnly, type Node, rewrite } from "./tree.js";

/** As @google/genai lists them. */
const KEPT: readonly string[] = (
  "$id $defs $ref $anchor type format title description items prefixItems minItems maxItems " +
  "minimum maximum anyOf oneOf properties additionalProperties required"
).split(" ");

export function geminiSchema(parameters: JsonSchema): ObjectSchema {
  return rewrite(portableSchema(parameters), narrow) as ObjectSchema;
}

function narrow({ const: only, definitions, ...node }: Node): Node {
  if (only !== undefined) node.enum = [only];
  if (definitions) node.$defs = { ...Object(definitions), ...Object(node.$defs) };
  // A reference may have nothing beside it.
  if (node.$ref && node.description)
    return { description: node.description, anyOf: [{ $ref: node.$ref }] };
  if (typeof node.$ref === "string") return { $ref: node.$ref.replace("/definitions/", "/$defs/") };
  return keepOnly(node, (keyword, value) =>
    keyword === "enum"
      ? [value].flat().every((member) => ["string", "number"].includes(typeof member))
      : KEPT.includes(keyword),
  );
}
