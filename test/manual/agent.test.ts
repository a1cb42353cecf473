import { expect, test } from "vitest";
import { IMAGES } from "#support/images";
import { calling, withModel } from "#support/model";
import { blocksOf } from "#support/pages";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";
import { counted, fixingSum, SUM_FILES } from "./fix-sum.js";

test("the guide to the agent", { timeout: 240_000 }, async (context) => {
  await needSandbox(context);
  const model = await withModel([
    ...fixingSum(),
    counted("I changed sum.mjs."),
    counted("Hello."),
    calling(["read_file", { path: "LICENSE" }]),
    "It permits anything.",
  ]);
  const { sh } = await runPage("docs/guides/agent.md", {
    files: { ...SUM_FILES, LICENSE: "Anything.\n" },
    env: { ANTHROPIC_BASE_URL: model.url },
  });
  expect(await sh("cat answer.md")).toBe("I changed sum.mjs.\n");

  const [resumed, , asked, answered] = model.requests.slice(4).map(({ body }) => body);
  expect(resumed).toContain("Make the tests pass");
  expect(asked).toContain('"edit_file"');
  expect(asked).not.toContain("1\\tAnything.");
  expect(answered).toContain("1\\tAnything.");
  expect(model.requests).toHaveLength(8);
});

test("the agent's example in TypeScript needs no cast", () => {
  const { code } = blocksOf("docs/guides/agent.md").find((it) => it.language === "ts");
  expect(code).not.toMatch(/\bas\b|\bany\b/);
});

test("the page on providers that fail", { timeout: 120_000 }, async () => {
  const image = IMAGES["image/png"];
  const model = await withModel(
    [calling(["read_file", { path: "logo.png" }]), "I cannot see the image."],
    {
      mayRefuse: true,
      refuses: (raw) => (raw.includes(image.toString("base64")) ? "Could not process image" : null),
    },
  );
  await runPage("docs/concepts/providers.md", {
    files: { "logo.png": image },
    env: { ANTHROPIC_API_KEY: "k", ANTHROPIC_BASE_URL: model.url },
  });
  expect(model.refusals).toHaveLength(1);
});
