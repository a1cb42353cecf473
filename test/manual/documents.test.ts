import sharp from "sharp";
import { test } from "vitest";
import { pdfOf, xlsxOf, zipOf } from "#support/documents";
import { runPage } from "#support/run-page";

const text = (at, value) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (at, style, value) => `<c r="${at}" s="${style}"><v>${value}</v></c>`;

test("the guide to documents and images", { timeout: 180_000 }, async () => {
  const sheet = {
    name: "Costs",
    before: '<cols><col min="4" max="4" hidden="1"/></cols>',
    rows:
      `<row r="1">${text("A1", "Item")}${text("B1", "Due")}${text("D1", "Cost")}</row>` +
      `<row r="2">${text("A2", "Rent")}${number("B2", 1, 45_351)}${number("D2", 2, 1234.5)}</row>`,
  };
  const create = { width: 1280, height: 12_000, channels: 3, background: "white" };
  await runPage("docs/guides/documents.md", {
    files: {
      "costs.xlsx": xlsxOf([sheet], { formats: [14, '"$"#,##0.00'] }),
      "report.pdf": pdfOf(["Report", "Sales rose in May."]),
      "screenshot.png": await sharp({ create }).png().toBuffer(),
      "release.zip": zipOf({ "a.txt": "a" }),
    },
  });
});
