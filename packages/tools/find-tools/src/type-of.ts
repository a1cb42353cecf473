// JSON Schema as a TypeScript type for a model to read. A schema may come from any server, so it may be
// malformed, refer to itself, or be vast once its references are followed.
import type { JsonSchema } from "@yantra/core";

const MAX_PARTS = 1000;
const MAX_DEPTH = 12;
/** What a type cannot say, but the caller must know. */
const RULES = /^(default|format|pattern|(min|max)(imum|Length|Items)|exclusiveM(in|ax)imum)$/;

export const isIdentifier = (name: string): boolean => /^[a-z_$][\w$]*$/i.test(name);

export function comment(text: string): string {
  return text.trim() && `/** ${text.trim().replaceAll("*/", "*\\/")} */`;
}

export function typeOf(root: JsonSchema): string {
  let parts = 0;

  /** The alternatives of a union. `way` holds the schemas that this one lies within. */
  function choices(given: unknown, way: readonly unknown[], indent: string): string[] {
    if (given === false) return ["never"];
    if (!isSchema(given) || way.length > MAX_DEPTH || ++parts > MAX_PARTS) return ["unknown"];
    if (way.includes(given)) return ["unknown /* the enclosing type again */"];
    const inner = (it: unknown): string[] => choices(it, [...way, given], indent);
    if ("const" in given) return [JSON.stringify(given.const)];
    if (Array.isArray(given.enum)) return given.enum.map((it) => JSON.stringify(it));
    const all = [
      ...(typeof given.$ref === "string" ? [inner(resolve(root, given.$ref))] : []),
      [given.type ?? impliedType(given)]
        .flat()
        .flatMap((type) => ofType(type, given, [...way, given], indent)),
      listed(given.anyOf ?? given.oneOf).flatMap(inner),
      ...listed(given.allOf).map(inner),
    ].filter((it) => it.length > 0 && !it.includes("unknown"));
    return all.length > 1 ? [all.map(grouped).join(" & ")] : (all[0] ?? ["unknown"]);
  }

  function ofType(
    type: unknown,
    schema: JsonSchema,
    way: readonly unknown[],
    indent: string,
  ): string {
    if (type === "object") return objectType(schema, way, indent);
    if (type !== "array")
      return /^(string|number|integer|boolean|null)$/.test(String(type))
        ? String(type).replace("integer", "number")
        : "unknown";
    const tuple = listed(schema.prefixItems ?? schema.items);
    if (tuple.length > 0)
      return `[${tuple.map((it) => union(choices(it, way, indent))).join(", ")}]`;
    const item = choices(schema.items, way, indent);
    return item.length === 1 && item[0]?.includes(" & ") ? `(${item[0]})[]` : `${grouped(item)}[]`;
  }

  function objectType(schema: JsonSchema, way: readonly unknown[], indent: string): string {
    const deeper = `${indent}  `;
    const members = Object.entries(isSchema(schema.properties) ? schema.properties : {}).map(
      ([key, member]) => {
        const name = isIdentifier(key) ? key : JSON.stringify(key);
        const mark = listed(schema.required).includes(key) ? "" : "?";
        const remark = remarkOn(member, root);
        return `${name}${mark}: ${union(choices(member, way, deeper))};${remark && ` // ${remark}`}`;
      },
    );
    const { additionalProperties: rest } = schema;
    if (isSchema(rest) || (rest !== false && !schema.properties))
      members.push(`[key: string]: ${union(choices(rest, way, deeper))};`);
    if (members.some((it) => it.includes("//") || it.includes("\n")))
      return `{\n${members.map((it) => `${deeper}${it}\n`).join("")}${indent}}`;
    return members.length > 0 ? `{ ${members.join(" ").slice(0, -1)} }` : "{}";
  }

  return union(choices(root, [], ""));
}

const isSchema = (value: unknown): value is JsonSchema =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const union = (types: readonly string[]): string => [...new Set(types)].join(" | ") || "never";
const grouped = (types: readonly string[]): string =>
  new Set(types).size > 1 ? `(${union(types)})` : union(types);
const impliedType = ({ properties, items }: JsonSchema): string | [] =>
  properties ? "object" : items ? "array" : [];

function resolve(root: JsonSchema, reference: string): unknown {
  if (!/^#(\/|$)/.test(reference)) return undefined;
  const keys = reference.split("/").slice(1);
  return keys.reduce<unknown>(
    (at, key) => Object(at)[key.replaceAll("~1", "/").replaceAll("~0", "~")],
    root,
  );
}

function remarkOn(member: unknown, root: JsonSchema): string {
  const { $ref } = Object(member);
  const schema = {
    ...Object(typeof $ref === "string" ? resolve(root, $ref) : {}),
    ...Object(member),
  };
  const rules = Object.entries(schema).flatMap(([key, value]) =>
    RULES.test(key) && value !== null && Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER
      ? `${key} ${JSON.stringify(value)}`
      : [],
  );
  return [
    typeof schema.description === "string" ? schema.description : "",
    rules.length > 0 ? `(${rules.join(", ")})` : "",
  ]
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
}
