import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { PAGES } from "#support/pages";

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
