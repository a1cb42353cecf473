/** One level of a JSON Schema, while it is being rewritten. */
export type Node = Record<string, unknown>;

export const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const HOLD_SCHEMAS: readonly string[] = (
  "items prefixItems additionalItems contains additionalProperties propertyNames " +
  "unevaluatedItems unevaluatedProperties anyOf oneOf allOf not if then else"
).split(" ");
const HOLD_NAMED_SCHEMAS: readonly string[] =
  "properties patternProperties dependentSchemas $defs definitions".split(" ");

export const mapValues = (node: Node, change: (value: unknown, key: string) => unknown): Node =>
  Object.fromEntries(Object.entries(node).map(([key, value]) => [key, change(value, key)]));

/** A copy in which each level has been through `change`, the outer ones first. */
export function rewrite(schema: Node, change: (node: Node) => Node): Node {
  const inner = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inner);
    return isNode(value) ? rewrite(value, change) : value;
  };
  return mapValues(change(schema), (value, keyword) => {
    if (HOLD_SCHEMAS.includes(keyword)) return inner(value);
    return HOLD_NAMED_SCHEMAS.includes(keyword) && isNode(value) ? mapValues(value, inner) : value;
  });
}

/** What a `$ref` within `root` names. */
export function follow(reference: unknown, root: Node): Node | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  const steps = decodeURIComponent(reference).split("/").slice(1);
  const target = steps.reduce<unknown>(
    (node, step) => Object(node)[step.replaceAll("~1", "/").replaceAll("~0", "~")],
    root,
  );
  return isNode(target) ? target : undefined;
}

/** Keeps these keywords. The model still learns of the other rules, from the description. */
export function keepOnly(node: Node, isKept: (keyword: string, value: unknown) => boolean): Node {
  const entries = Object.entries(node);
  const kept = Object.fromEntries(entries.filter((entry) => isKept(...entry)));
  const told = entries
    .filter(([keyword, value]) => !isKept(keyword, value) && !/^(\$|x-|title$)/.test(keyword))
    .map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`);
  if (told.length === 0) return kept;
  return { ...kept, description: `${kept.description ?? ""} (${told.join(", ")})`.trim() };
}
