import { expect, test } from "vitest";
import { toMcpResult } from "./translate.js";

test("images follow the text as image content", () => {
  const images = [{ mediaType: "image/png", data: "AAAA" }];
  expect(toMcpResult({ ok: true, output: "a chart", truncated: false, images }).content).toEqual([
    { type: "text", text: "a chart" },
    { type: "image", mimeType: "image/png", data: "AAAA" },
  ]);
});
