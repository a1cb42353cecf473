// The keywords of a schema that hold no other schema.
import { isPattern } from "@yantra/core/internal";
import { isText, type JsonObject } from "../json.js";

const TYPES: readonly unknown[] = "string integer number boolean array object null".split(" ");

const isNumber = (value: unknown): value is number => typeof value === "number";
const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;

/** Each is kept only where its value passes. */
const KEYWORDS: Readonly<Record<string, (value: unknown) => boolean>> = {
  title: isText,
  description: isText,
  default: () => true,
  examples: Array.isArray,
  deprecated: isBoolean,
  contentMediaType: isText,
  contentEncoding: isText,
  const: () => true,
  enum: (value) => Array.isArray(value) && value.length > 0,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isNumber,
  exclusiveMaximum: isNumber,
  multipleOf: (value) => isNumber(value) && value > 0,
  minLength: isCount,
  maxLength: isCount,
  pattern: isPortablePattern,
  minItems: isCount,
  maxItems: isCount,
  uniqueItems: isBoolean,
  minProperties: isCount,
  maxProperties: isCount,
};

/** Those of a schema's rules that mean the same to us as to its server. The description names the others. */
export function valueRules(schema: JsonObject): JsonObject {
  const rules: JsonObject = { ...typeRule(schema.type) };
  for (const [keyword, value] of Object.entries(schema))
    if (Object.hasOwn(KEYWORDS, keyword) && KEYWORDS[keyword]?.(value)) rules[keyword] = value;
  if (Array.isArray(schema.required)) rules.required = namesIn(schema.required);

  // In draft 4, these are flags on the other bound.
  if (schema.exclusiveMinimum === true && "minimum" in rules) {
    rules.exclusiveMinimum = rules.minimum;
    delete rules.minimum;
  }
  if (schema.exclusiveMaximum === true && "maximum" in rules) {
    rules.exclusiveMaximum = rules.maximum;
    delete rules.maximum;
  }
  const companions = Object.entries({
    ...Object(schema.dependencies),
    ...Object(schema.dependentRequired),
  }).flatMap(([name, names]) => (Array.isArray(names) ? [[name, namesIn(names)]] : []));
  if (companions.length > 0) rules.dependentRequired = Object.fromEntries(companions);

  const hints = [
    schema.required === true && "required",
    ...["type", "format", "pattern"].map(
      (it) => isText(schema[it]) && !(it in rules) && `${it}: ${schema[it]}`,
    ),
  ].filter(Boolean);
  if (hints.length > 0)
    rules.description = `${rules.description ?? ""} (${hints.join("; ")})`.trimStart();
  return rules;
}

/** In Python, Rust and .NET, these classes know every alphabet, and in JavaScript only ASCII. */
const UNICODE_CLASS = /\\[wbds]/i;
/** A choice, a repeated group, a back-reference, or a second repeat with no bound. */
const MAY_BACKTRACK = /\||\)[*+{]|\\[1-9k]|([*+]|,\}).*([*+]|,\})/s;

/** Whether it means the same to us as to the server, and cannot hold up the process on a long text. */
export function isPortablePattern(pattern: unknown): boolean {
  if (!isText(pattern) || !pattern.startsWith("^")) return false;
  return !UNICODE_CLASS.test(pattern) && !MAY_BACKTRACK.test(pattern) && isPattern(pattern);
}

/** The schema, with what OpenAPI's `nullable: true` adds to it. */
export function orNull(schema: JsonObject): JsonObject {
  const { title, description, ...rules } = schema;
  if (["$ref", "const", "allOf", "anyOf", "not", "if"].some((keyword) => keyword in rules))
    return { ...valueRules({ title, description }), anyOf: [rules, { type: "null" }] };
  const plus = (list: unknown, member: unknown): unknown[] => [...new Set([list, member].flat())];
  return {
    ...schema,
    ...("type" in rules && { type: plus(rules.type, "null") }),
    ...("enum" in rules && { enum: plus(rules.enum, null) }),
  };
}

function typeRule(type: unknown): JsonObject {
  const types = [...new Set([type].flat().map((it) => (isText(it) ? it.toLowerCase() : it)))];
  if (types.length === 0 || !types.every((it) => TYPES.includes(it))) return {};
  return { type: Array.isArray(type) ? types : types[0] };
}

const namesIn = (list: readonly unknown[]): string[] => [...new Set(list.filter(isText))];
