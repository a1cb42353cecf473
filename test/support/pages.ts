import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { CHECKOUT } from "./cli.js";

/** Every Markdown file of the project, relative to the checkout. */
export const PAGES = execFileSync(
  "find",
  [".", "-name", "node_modules", "-prune", "-o", "-name", "*.md", "-print"],
  { cwd: CHECKOUT, encoding: "utf8" },
)
  .trim()
  .split("\n")
  .map((path) => path.slice(2))
  .sort();

export const readPage = (page) => readFileSync(CHECKOUT + page, "utf8");

/** Each package and app, found by its README. */
export const PACKAGES = PAGES.filter((page) =>
  /^(apps|packages|packages\/tools)\/[^/]+\/README\.md$/.test(page),
).map((readme) => {
  const folder = dirname(readme);
  return { name: JSON.parse(readPage(`${folder}/package.json`)).name, folder, readme };
});

/**
 * A page's code blocks, in order. `marks` are the words after the language, which a reader does not see. A block
 * marked `output` becomes the `output` of the block before it.
 */
export function blocksOf(page, text = readPage(page)) {
  const blocks = [];
  for (const match of text.matchAll(/^( *)(`{3,})(.*)\n([\s\S]*?)^\1\2$/gm)) {
    const [language, ...words] = match[3].trim().split(/\s+/);
    const marks = Object.fromEntries(
      words.map((it) => [it.split("=")[0], it.split("=")[1] ?? true]),
    );
    const code = match[4].replace(new RegExp(`^${match[1]}`, "gm"), "");
    const where = `${page}:${text.slice(0, match.index).split("\n").length}`;
    const last = blocks.at(-1);
    if (!marks.output) blocks.push({ language, marks, code, where });
    else if (last && last.output === undefined) last.output = code;
    else throw new Error(`${where}: this output follows no example.`);
  }
  return blocks;
}
