import { dereference, type Schema } from "@cfworker/json-schema";
import type { JsonSchema } from "@yantra/core";
import { isPattern } from "@yantra/core/internal";
import type { Lookup } from "./alternatives.js";

const TYPES: readonly unknown[] = "string integer number boolean array object null".split(" ");

export interface CompiledSchema {
  readonly schema: Schema;
  readonly lookup: Lookup;
}

/** A private copy of a tool's parameters, ready to validate with. Throws for a bad schema. */
export function compileSchema(parameters: JsonSchema, hasParse: boolean): CompiledSchema {
  if (parameters?.type !== "object") {
    throw new TypeError('its parameters must be a JSON Schema with type "object"');
  }
  const schema: Schema = JSON.parse(JSON.stringify(parameters));
  const lookup = dereference(schema);
  for (const part of Object.values(lookup)) {
    if (typeof part !== "object") continue;
    if (hasParse) leaveStringRulesToParse(part);
    const fault = faultIn(part, lookup);
    if (fault) throw new TypeError(`its schema ${fault}`);
  }
  return { schema, lookup };
}

/** A schema library's formats and regular expressions need not be JSON Schema's, and it checks them. */
function leaveStringRulesToParse(part: Schema): void {
  delete part.format;
  if (part.pattern && !isPattern(part.pattern)) delete part.pattern;
}

function faultIn(part: Schema, lookup: Lookup): string | undefined {
  if (part.type !== undefined && ![part.type].flat().every((type) => TYPES.includes(type))) {
    return `has the unknown type ${JSON.stringify(part.type)}`;
  }
  for (const keyword of ["required", "enum", "anyOf", "oneOf", "allOf"]) {
    if (keyword in part && !Array.isArray(part[keyword])) return `needs an array for "${keyword}"`;
  }
  const isSchema = (value: unknown): boolean =>
    typeof value === "boolean" || value instanceof Object;
  if (!Object.values(part.properties ?? {}).every(isSchema)) return "has a property with no schema";
  if (part.pattern && !isPattern(part.pattern)) return `has the invalid pattern ${part.pattern}`;
  if (part.__absolute_ref__ && !(part.__absolute_ref__ in lookup)) {
    return `refers to ${part.$ref}, which is not in it`;
  }
  return undefined;
}
