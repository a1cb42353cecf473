import fc from "fast-check";
import { expect, test } from "vitest";
import { indexTerms } from "./index-terms.js";
import { queryTerms } from "./query-terms.js";

test.each([
  ["Caroline's children went running", "carolin child go run"],
  ["parseHTTPHeaders", "pars http header parsehttphead"],
  ["MAX_URLs", "max url maxurl"],
  ["v1.2.3", "v 1 2 3 v1.2.3 v1 1.2.3 1.2"],
  ["3fa9c1d", "3fa9c1d"],
  ["C++17, C# and C.", "c++ 17 c# and c"],
  ["PR#7 won't cost 10,000 🇩🇪", "pr 7 not cost 10 000 10000 🇩🇪"],
  ["Straße Łódź ＦＵＬＬ ﬁle", "strass lodz full file"],
  ["用Git备份。", "用 git 备 份 备份"],
  ["किताब", "किताब"],
])("%s is indexed as %s", (text, terms) => {
  expect(indexTerms(text).join(" ")).toBe(terms);
});

test.each([
  ["What is the port of the database?", "port databas"],
  ["ask IT about Will", "ask it will"],
  ["WHERE IS THE KEY", "key"],
  ["cats AND NOT dogs", "cat dog"],
  ["the who", "the who"],
  ["什么时候备份", "备份"],
  ['"*^:()', ""],
])("the query %s looks for %s", (query, terms) => {
  expect(
    queryTerms(query)
      .map((it) => it.term)
      .join(" "),
  ).toBe(terms);
});

test("a text's terms are safe in any index, and hold those of the same text as a query", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom(..."aZ9 ._-+#'\"é\u0301\u200d的ーกำ"),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const terms = indexTerms(text);
      for (const term of terms) expect(term).toMatch(/^[a-z\d.+#\P{ASCII}]+$/u);
      expect(terms).toEqual(expect.arrayContaining(queryTerms(text).map((it) => it.term)));
    }),
    { numRuns: 2000 },
  );
});
