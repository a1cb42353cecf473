import type { JsonSchema } from "@yantra/core";
import { follow, isNode, keepOnly, type Node, rewrite } from "./tree.js";

export interface ObjectSchema {
  [keyword: string]: unknown;
  type: "object";
  properties: Node;
  required?: string[];
}

/** OpenAI and Anthropic refuse each of these at the top. */
const NOT_AT_THE_TOP: readonly string[] = ["anyOf", "oneOf", "allOf", "enum", "const", "not"];

/** A tool's parameters as every API takes them: draft 2020-12, with a plain object at the top. */
export function portableSchema(parameters: JsonSchema): ObjectSchema {
  const root = rewrite(parameters, modernise);
  return { ...withPlainTop(root, root, 0), type: "object" };
}

function modernise({ $schema: _, ...node }: Node): Node {
  if (Array.isArray(node.items)) {
    node.prefixItems = node.items;
    node.items = node.additionalItems;
    delete node.additionalItems;
  }
  // OpenAI refuses an array with no `items`.
  if ([node.type].flat().includes("array")) node.items ??= {};
  // zod gives these to every integer.
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  return node;
}

/** Offers the properties of all the branches side by side. Validation still knows which go together. */
function withPlainTop(
  node: Node,
  root: Node,
  depth: number,
): Omit<ObjectSchema, "type"> & Pick<ObjectSchema, "properties"> {
  const { $ref, allOf, anyOf, oneOf, ...own } = node;
  const branches = (...lists: unknown[]): Node[] =>
    depth > 8
      ? []
      : lists
          .flat()
          .filter(isNode)
          .map((it) => withPlainTop(it, root, depth + 1));
  const certain = [own, ...branches(follow($ref, root), allOf)];
  const possible = branches(anyOf, oneOf);
  const requiredBy = (it: Node): string[] => (Array.isArray(it.required) ? it.required : []);

  const shapes = new Map<string, Map<string, unknown>>();
  for (const { properties } of [...certain, ...possible]) {
    for (const [name, shape] of Object.entries(Object(properties)))
      shapes.set(name, (shapes.get(name) ?? new Map()).set(JSON.stringify(shape), shape));
  }
  const properties = Object.fromEntries(
    [...shapes].map(([name, all]) => [
      name,
      all.size > 1 ? { anyOf: [...all.values()] } : [...all.values()][0],
    ]),
  );
  const inEvery = (name: string): boolean => possible.every((it) => requiredBy(it).includes(name));
  const required = [
    ...new Set([...certain.flatMap(requiredBy), ...possible.flatMap(requiredBy).filter(inEvery)]),
  ];
  return {
    ...keepOnly(own, (keyword) => !NOT_AT_THE_TOP.includes(keyword)),
    properties,
    ...(required.length > 0 && { required }),
  };
}
