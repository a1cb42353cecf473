import type { Schema } from "@cfworker/json-schema";
import { admitsType, alternatives, jsonType, type Lookup } from "./alternatives.js";
import { toPlainJson } from "./plain-json.js";

/** Mends the slips that have only one meaning under the schema. The rest is left to validation. */
export function repair(
  given: unknown,
  schema: Schema | boolean | undefined,
  lookup: Lookup,
  depth = 0,
): unknown {
  const choices = alternatives(schema, lookup);
  const admitting = (value: unknown): Schema[] => choices.filter((it) => admitsType(it, value));

  const value = admitting(given).length > 0 ? given : convert(given, choices, depth);
  const [shape, another] = narrowed(admitting(value), value);
  if (!shape) return given;
  if (another) return value;

  if (typeof value === "string") return inEnumCase(value, shape.enum);
  if (Array.isArray(value)) {
    const items = Array.isArray(shape.items) ? undefined : shape.items;
    return value.map((item, at) =>
      repair(item, shape.prefixItems?.[at] ?? items, lookup, depth + 1),
    );
  }
  return jsonType(value) === "object"
    ? repairMembers(value as object, shape, lookup, depth)
    : value;
}

/** Of several shapes of object, the one that the value's keys and constants leave, if they leave one. */
function narrowed(shapes: Schema[], value: unknown): Schema[] {
  if (shapes.length < 2 || jsonType(value) !== "object") return shapes;
  const members = Object.entries(value as object);
  const fitting = shapes.filter(
    ({ properties = {}, required = [] }) =>
      required.every((key) => Object.hasOwn(value as object, key)) &&
      members.every(([key, member]) => {
        if (!Object.hasOwn(properties, key)) return false;
        const rule = Object(properties[key]);
        const allowed = "const" in rule ? [rule.const] : rule.enum;
        return member === null || typeof member === "object" || (allowed?.includes(member) ?? true);
      }),
  );
  return fitting.length === 1 ? fitting : shapes;
}

function repairMembers(value: object, shape: Schema, lookup: Lookup, depth: number): object {
  const { properties = {}, patternProperties, additionalProperties, required = [] } = shape;
  const members = Object.entries(value).flatMap(([key, member]) => {
    const isDeclared = Object.hasOwn(properties, key);
    const others = patternProperties ? undefined : additionalProperties;
    const schema = isDeclared ? properties[key] : others;
    const meansAbsent =
      member === null &&
      isDeclared &&
      !required.includes(key) &&
      !alternatives(schema, lookup).some((choice) => admitsType(choice, null));
    return meansAbsent ? [] : [[key, repair(member, schema, lookup, depth + 1)]];
  });
  return Object.fromEntries(members);
}

/** Between a value and its JSON text. Reached only where the value's own type is not admitted. */
function convert(value: unknown, choices: readonly Schema[], depth: number): unknown {
  if (typeof value !== "string") {
    const holdsJson = choices.some((choice) => choice.contentMediaType === "application/json");
    return holdsJson && typeof value === "object" && value ? JSON.stringify(value) : value;
  }
  let parsed: unknown;
  try {
    parsed = JSON.parse(value);
  } catch {
    return value;
  }
  const losesDigits = typeof parsed === "number" && Math.abs(parsed) > Number.MAX_SAFE_INTEGER;
  return losesDigits ? value : toPlainJson(parsed, depth);
}

function inEnumCase(value: string, members: readonly unknown[] | undefined): string {
  if (!members || members.includes(value)) return value;
  const [only, another] = members.filter(
    (member): member is string =>
      typeof member === "string" && member.toLowerCase() === value.toLowerCase(),
  );
  return only !== undefined && another === undefined ? only : value;
}
