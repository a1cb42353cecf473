import { isPattern } from "@yantra/core/internal";
import { HOLD_NAMED_SCHEMAS, HOLD_SCHEMAS, isNode, keepOnly, listOf, type Node } from "./tree.js";

const TYPES: readonly unknown[] = "string integer number boolean array object null".split(" ");
const LISTS: readonly string[] = ["anyOf", "oneOf", "allOf", "prefixItems"];
/** These serve references, which are gathered anew. */
const DROPPED: RegExp =
  /^(id|definitions|\$(schema|id|defs|vocabulary|anchor|(dynamic|recursive)(Anchor|Ref)))$/;

const isString = (value: unknown): value is string => typeof value === "string";
const isNames = (value: unknown): boolean =>
  Array.isArray(value) && value.every(isString) && new Set(value).size === value.length;

/** What draft 2020-12 asks of the value of each keyword that holds no schema. */
const VALID: readonly [RegExp, (value: unknown) => boolean][] = [
  [/^(title|description|format|\$comment|content(Encoding|MediaType))$/, isString],
  [/^(minimum|maximum|exclusiveM(in|ax)imum)$/, Number.isFinite],
  [/^m(in|ax)(Length|Items|Properties|Contains)$/, (it) => Number.isInteger(it) && Number(it) >= 0],
  [/^multipleOf$/, (it) => Number.isFinite(it) && Number(it) > 0],
  [/^(uniqueItems|deprecated|readOnly|writeOnly)$/, (it) => typeof it === "boolean"],
  [/^examples$/, Array.isArray],
  [/^enum$/, (it) => Array.isArray(it) && it.length > 0],
  [/^type$/, (it) => listOf(it).length > 0 && listOf(it).every((type) => TYPES.includes(type))],
  [/^pattern$/, (value) => isString(value) && isPattern(value)],
  [/^dependentRequired$/, (it) => isNode(it) && Object.values(it).every(isNames)],
];

/**
 * One level of a schema of any draft, or of OpenAPI, as valid draft 2020-12. A rule that is
 * malformed moves into the description.
 */
export function modernise(given: Node): Node {
  const node = keepOnly(
    Object.fromEntries(Object.entries(fromOlderForms(given)).flatMap(withSoundSchemas)),
    (keyword, value) => VALID.every(([name, isValid]) => !name.test(keyword) || isValid(value)),
  );
  // OpenAI refuses an array with no `items`.
  if (listOf(node.type).includes("array")) node.items ??= {};
  // zod gives these to every integer.
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  return node;
}

function fromOlderForms({ nullable, additionalItems, dependencies, ...node }: Node): Node {
  node.$ref ??= node.$dynamicRef ?? node.$recursiveRef;
  if (Array.isArray(node.items)) [node.prefixItems, node.items] = [node.items, additionalItems];
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (node[flag] === true) [node[flag], node[bound]] = [node[bound], undefined];
    if (node[flag] === false) delete node[flag];
  }
  for (const [name, rule] of Object.entries(isNode(dependencies) ? dependencies : {})) {
    const keyword = Array.isArray(rule) ? "dependentRequired" : "dependentSchemas";
    node[keyword] = { ...Object(node[keyword]), [name]: rule };
  }

  // Draft 3 marks a required property on the property itself.
  const marked = Object.entries(isNode(node.properties) ? node.properties : {})
    .filter(([, shape]) => Object(shape).required === true)
    .map(([name]) => name);
  const required = [...new Set([...listOf(node.required).filter(isString), ...marked])];
  node.required = required.length > 0 || Array.isArray(node.required) ? required : undefined;

  if (nullable === true) {
    if (node.type) node.type = [...listOf(node.type), "null"];
    if (Array.isArray(node.enum)) node.enum = [...new Set([...node.enum, null])];
    if (Array.isArray(node.anyOf)) node.anyOf = [...node.anyOf, { type: "null" }];
  }
  if (Array.isArray(node.type)) node.type = [...new Set(node.type)];
  return node;
}

/** The keyword with a schema wherever it should hold one, or nothing. Converters misread `true` and `false`. */
function withSoundSchemas([keyword, value]: [string, unknown]): [string, unknown][] {
  const asNode = (it: unknown): Node => (isNode(it) ? it : {});
  if (value === undefined || DROPPED.test(keyword)) return [];
  if (HOLD_NAMED_SCHEMAS.includes(keyword)) {
    const members = Object.entries(asNode(value)).filter(([, shape]) => shape !== false);
    return [[keyword, Object.fromEntries(members.map(([name, it]) => [name, asNode(it)]))]];
  }
  if (LISTS.includes(keyword)) {
    const members = listOf(value).filter((it) => it !== false || keyword === "prefixItems");
    return members.length > 0 ? [[keyword, members.map(asNode)]] : [];
  }
  if (!HOLD_SCHEMAS.includes(keyword)) return [[keyword, value]];
  const staysBoolean = value === false || (value === true && keyword !== "items");
  return [[keyword, staysBoolean ? value : asNode(value)]];
}
