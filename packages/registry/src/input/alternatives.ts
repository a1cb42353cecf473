import type { Schema } from "@cfworker/json-schema";

/** Every subschema of one tool's parameters, by its absolute URI. */
export type Lookup = Record<string, Schema | boolean>;

/** The plain schemas that a schema chooses between, with references followed. */
export function alternatives(
  schema: Schema | boolean | undefined,
  lookup: Lookup,
  hops = 0,
): Schema[] {
  if (schema === false) return [];
  if (typeof schema !== "object" || hops > 16) return [{}];
  const choices = schema.__absolute_ref__
    ? [lookup[schema.__absolute_ref__]]
    : (schema.anyOf ?? schema.oneOf);
  // Beside a type, the branches may only add rules. Those that repeat it are whole.
  const areWhole = !schema.properties && choices?.every((it) => Object(it).type === schema.type);
  if (!choices || (schema.type && !areWhole)) return [schema];
  return choices.flatMap((choice) => alternatives(choice, lookup, hops + 1));
}

/** Whether the value is of a type that the schema admits. Its other rules are not looked at. */
export function admitsType(schema: Schema, value: unknown): boolean {
  const type = jsonType(value);
  if (schema.type === undefined) {
    const members = "const" in schema ? [schema.const] : schema.enum;
    return members?.some((member) => jsonType(member) === type) ?? true;
  }
  const types: readonly string[] = [schema.type].flat();
  return types.includes(type) || (types.includes("integer") && Number.isInteger(value));
}

export function jsonType(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
