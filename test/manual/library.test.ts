import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calling, withModel } from "#support/model";
import { blocksOf } from "#support/pages";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";

test("the library's guide", async (context) => {
  await needSandbox(context);
  await runPage("docs/guides/library.md", { files: { "README.md": "# My project\n" } });
}, 180_000);

test("each adapter's example has no cast, declares the tools and sends back a result", async () => {
  const examples = blocksOf("docs/guides/integrations.md").filter((it) => it.language === "ts");
  for (const { code } of examples) expect(code).not.toMatch(/\bas\b|\bany\b/);
  const programs = examples.filter(({ marks }) => !marks.file);
  const model = await withModel(
    programs.flatMap(() => [
      calling(["read_file", { path: "LICENSE" }]),
      "It permits any use, as long as you keep the copyright notice.",
    ]),
  );

  const { ws } = await runPage("docs/guides/integrations.md", {
    files: { LICENSE: "MIT License\n" },
    env: {
      OPENAI_API_KEY: "k",
      OPENAI_BASE_URL: `${model.url}/v1`,
      OPENAI_AGENTS_DISABLE_TRACING: "1",
      ANTHROPIC_API_KEY: "k",
      ANTHROPIC_BASE_URL: model.url,
      GEMINI_API_KEY: "k",
      GOOGLE_GEMINI_BASE_URL: model.url,
    },
    // Anthropic's own SDK adds /v1, and the AI SDK does not.
    before: { "@ai-sdk/anthropic": ({ sh }) => sh(`export ANTHROPIC_BASE_URL=${model.url}/v1`) },
  });

  const sent = model.requests.map(({ body }) => ({
    hasTools: body.includes('"edit_file"'),
    hasResult: body.includes("1\\tMIT License"),
  }));
  expect(sent).toEqual(
    programs.flatMap(() => [false, true].map((hasResult) => ({ hasTools: true, hasResult }))),
  );
  expect(JSON.parse(readFileSync(`${ws}/tools.json`, "utf8"))).toContainEqual(
    expect.objectContaining({ name: "read_file", input_schema: expect.anything() }),
  );
}, 300_000);
