import { stripVTControlCharacters } from "node:util";

// What differs from run to run. An id is remembered, so that a later example can use it.
const ID = /\b(?=[a-f]*\d)[0-9a-f]{12,}\b/;
const VARYING = [
  /\b(?:\d{4}-)?\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?Z?)?/,
  /\b\d{4}-\d\d-\d\d\b/,
  /\b\d+(?:\.\d+)? ?(?:ms|s)\b/,
];
const TOKEN = new RegExp(`(\n…(?=\n)|…|${[ID, ...VARYING].map((it) => it.source).join("|")})`);

const tidy = (text) =>
  `\n${stripVTControlCharacters(text)
    .replace(/[ \t\r]+$/gm, "")
    .replace(/(?<=\S)[ \t]+/g, " ")
    .replace(/^\n+|\n+$/g, "")}\n`;

/**
 * Compares what an example printed with what its page shows. Returns undefined if they differ, and otherwise the
 * real id for each that the page shows. `…` stands for any text within a line, or, alone on a line, for any lines.
 */
export function matchOutput(shown, printed) {
  const ids = [];
  const pattern = tidy(shown)
    .split(TOKEN)
    .map((part, at) => {
      if (at % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      if (part === "\n…") return "(?:\n.*)*?";
      if (part === "…") return ".*";
      const varying = VARYING.find((it) => it.test(part));
      if (varying) return varying.source;
      ids.push(part);
      return "([0-9a-f]{12,})";
    })
    .join("");
  const found = new RegExp(`^${pattern}$`).exec(tidy(printed));
  return found ? ids.map((id, at) => [id, found[at + 1]]) : undefined;
}
