import type { Splice } from "@yantra/text";
import { parse } from "smol-toml";
import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { isTable } from "../value-types.js";
import { addItem, type Brackets, indentAt, insertion, removeItem } from "./brackets.js";
import type { Format, KeyPath, Range } from "./format.js";

/** A table that holds `key = value` pairs: the top of the file, one with a header, or an inline one. */
interface Holder {
  readonly path: KeyPath;
  readonly node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
  readonly pairs: readonly { readonly path: KeyPath; readonly node: AST.TOMLKeyValue }[];
}

export const toml: Format = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      // The parser's message goes on to quote the file.
      const { message, line, column } = error as Error & { line: number; column: number };
      throw new Error(`line ${line}, column ${column}: ${message.split("\n")[0]}`);
    }
  },

  rangeOf(text, path) {
    const node = valueNodeAt(text, path);
    return node && rangeOf(node);
  },

  // TOML has several ways to lay a table out, and forbids most mixtures. The parser tells which of these fits.
  *waysToSet(text, path, value) {
    const old = toml.rangeOf(text, path);
    if (old) yield [{ ...old, text: write(value) }];
    const list = listHolding(text, path);
    if (list?.items.length === 0) yield [insertion(list.start + 1, write(value))];
    if (list) yield addItem(text, list, undefined, () => write(value));
    const above = holdersIn(text)
      .filter((it) => it.path.length < path.length && startsWith(path, it.path))
      .sort((a, b) => b.path.length - a.path.length);
    for (const { node, pairs, path: at } of above) {
      const pair = `${writeKey(path.slice(at.length))} = ${write(value)}`;
      if (node.type === "TOMLInlineTable")
        yield addItem(text, bracketsOf(node), undefined, () => pair);
      else if (at.length === path.length - 1 && node.type === "TOMLTable" && !isTable(value))
        yield [lineAfter(text, pairs.at(-1)?.node ?? node.key, pair)];
      else if (path.length === 1 && !isTable(value)) yield [topLine(text, node, pair)];
      else {
        const sibling = pairs.findLast((it) => it.path[at.length] === path[at.length]);
        if (sibling) yield [lineAfter(text, sibling.node, pair)];
      }
    }
    const [header, table] = isTable(value)
      ? [path, value]
      : [path.slice(0, -1), { [String(path.at(-1))]: value }];
    const lines = [`[${writeKey(header)}]`, ...writePairs(table)].join("\n");
    const gap = text === "" ? "" : "\n";
    yield [insertion(text.length, /(^|\n)$/.test(text) ? `${gap}${lines}\n` : `\n\n${lines}`)];
  },

  unset(text, path) {
    const list = listHolding(text, path);
    if (list) return removeItem(text, list, Number(path.at(-1)));
    for (const { node, pairs, path: at } of holdersIn(text).reverse()) {
      const index = pairs.findLastIndex((it) => startsWith(it.path, path));
      const pair = pairs[index];
      if (node.type === "TOMLInlineTable") {
        if (pair && at.length < path.length) return removeItem(text, bracketsOf(node), index);
      } else if (pair) return [removeLine(text, rangeOf(pair.node), /\n?[ \t]*$/)];
      else if (node.type === "TOMLTable" && startsWith(at, path))
        return [removeLine(text, rangeOf(node), /\n{0,2}[ \t]*$/)];
    }
    return [];
  },
};

function holdersIn(text: string): Holder[] {
  function* from(node: Holder["node"], path: KeyPath): Generator<Holder> {
    const body: readonly AST.TOMLNode[] = node.body;
    const pairs = body
      .filter((it) => it.type === "TOMLKeyValue")
      .map((it) => ({ node: it, path: [...path, ...getStaticTOMLValue(it.key)] }));
    yield { node, path, pairs };
    for (const pair of pairs)
      if (pair.node.value.type === "TOMLInlineTable") yield* from(pair.node.value, pair.path);
    for (const it of body) if (it.type === "TOMLTable") yield* from(it, it.resolvedKey);
  }
  return [...from(parseTOML(text, { tomlVersion: "1.1" }).body[0], [])];
}

/** For a path that ends in an index. */
function listHolding(text: string, path: KeyPath): Brackets | undefined {
  const list = typeof path.at(-1) === "number" ? valueNodeAt(text, path.slice(0, -1)) : undefined;
  return list?.type === "TOMLArray"
    ? { ...rangeOf(list), items: list.elements.map(rangeOf) }
    : undefined;
}

function valueNodeAt(text: string, path: KeyPath): AST.TOMLContentNode | undefined {
  return holdersIn(text)
    .flatMap(({ pairs }) => pairs)
    .find((it) => it.path.length === path.length && startsWith(path, it.path))?.node.value;
}

/** A new line for a key of no table. It must stand above the first header, and the comments that go with that. */
function topLine(text: string, top: Holder["node"], line: string): Splice {
  const body: readonly AST.TOMLNode[] = top.body;
  const last = body.findLast(({ type }) => type === "TOMLKeyValue");
  if (last) return lineAfter(text, last, line);
  if (!body[0]) return insertion(text.length, `${/(^|\n)$/.test(text) ? "" : "\n"}${line}\n`);
  const above = text
    .slice(0, body[0].range[0])
    .replace(/(^[ \t]*#(?!:).*\n)*[ \t]*(?![\s\S])/m, "");
  return insertion(above.length, `${line}\n\n`);
}

/** A new line below the one on which `node` ends, and indented like it. */
function lineAfter(text: string, { range: [start, end] }: AST.TOMLNode, line: string): Splice {
  return insertion(`${text}\n`.indexOf("\n", end), `\n${indentAt(text, start)}${line}`);
}

/** Takes the space before it too, unless a comment stays on the line. */
function removeLine(text: string, { start, end }: Range, space: RegExp): Splice {
  const [after = "", comment] = /^[ \t]*(?=(#)?)/.exec(text.slice(end)) ?? [];
  const from = comment ? start : (space.exec(text.slice(0, start))?.index ?? start);
  const isFirstLine = from === 0 && !comment && text.length > end + after.length;
  return { start: from, end: end + after.length + Number(isFirstLine), text: "" };
}

function write(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(write).join(", ")}]`;
  return isTable(value) ? `{ ${writePairs(value).join(", ")} }` : JSON.stringify(value);
}

const writePairs = (table: object): string[] =>
  Object.entries(table).map(([key, value]) => `${writeKey([key])} = ${write(value)}`);

const writeKey = (path: KeyPath): string =>
  path.map((key) => (/^[\w-]+$/.test(String(key)) ? key : JSON.stringify(key))).join(".");

const startsWith = (path: KeyPath, start: KeyPath): boolean =>
  start.every((key, at) => key === path[at]);

const rangeOf = ({ range: [start, end] }: AST.TOMLNode): Range => ({ start, end });

const bracketsOf = (node: AST.TOMLInlineTable): Brackets => ({
  ...rangeOf(node),
  items: node.body.map(rangeOf),
});
