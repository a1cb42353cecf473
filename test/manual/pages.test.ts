import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { blocksOf, PACKAGES, PAGES, readPage } from "#support/pages";

test("each link between the pages leads to a file and a heading that exist", () => {
  const anchors = (file) =>
    readFileSync(file, "utf8")
      .match(/(?<=^#+ ).*/gm)
      .map((it) =>
        it
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const broken = PAGES.flatMap((page) =>
    [
      ...readFileSync(CHECKOUT + page, "utf8").matchAll(
        /\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)/g,
      ),
    ].flatMap(([link, path, anchor]) => {
      const file = join(CHECKOUT, path ? join(dirname(page), path) : page);
      return existsSync(file) && (!anchor || anchors(file).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the index lists each page of the manual", () => {
  const index = readPage("docs/README.md");
  const pages = PAGES.filter((page) => /^docs\/.*\//.test(page));
  expect(pages.length).toBeGreaterThan(30);
  expect(pages.filter((page) => !index.includes(`](${page.slice(5)})`))).toEqual([]);
});

test("each page that has an example is run by a test", () => {
  const folder = `${CHECKOUT}test/manual/`;
  const tests = readdirSync(folder).map((file) => readFileSync(folder + file, "utf8"));
  const readmes = PACKAGES.map(({ readme }) => readme);
  const isRun = (page) => readmes.includes(page) || tests.some((it) => it.includes(`"${page}"`));
  const written = PAGES.filter((page) => !page.startsWith("api/"));
  expect(written.filter((page) => blocksOf(page).length > 0 && !isRun(page))).toEqual([]);
});
