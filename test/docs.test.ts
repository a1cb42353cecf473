import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { withCli } from "#support/cli";
import { calling, withModel } from "#support/model";
import { compile, snippetFolder, snippetsOf } from "#support/snippets";

const withModels = ["docs/integrations.md", "docs/agent.md", "packages/agent/README.md"].flatMap(
  (page) => snippetsOf(page, "ts"),
);
const others = snippetsOf("docs/write-a-tool.md", "ts");
const { folder, remove } = snippetFolder();
afterAll(remove);
beforeAll(() => expect(compile(folder, [...withModels, ...others])).toBe(""), 180_000);

async function run(name, variables = {}) {
  const { ws, env } = withCli({ LICENSE: "Anything.\n" });
  const options = { cwd: ws, env: { ...env, ...variables } };
  return (await promisify(execFile)(process.execPath, [`${folder}/${name}.js`], options)).stdout;
}

test.each(withModels.filter((it) => it.isProgram))(
  "the example for $heading has no cast, and does its task",
  async ({ name, code }) => {
    expect(code).not.toMatch(/\bas\b|\bany\b/);
    const model = await withModel([
      calling(["read_file", { path: "LICENSE" }]),
      "It permits anything.",
    ]);
    const stdout = await run(name, {
      OPENAI_API_KEY: "k",
      OPENAI_BASE_URL: `${model.url}/v1`,
      OPENAI_AGENTS_DISABLE_TRACING: "1",
      ANTHROPIC_API_KEY: "k",
      ANTHROPIC_BASE_URL: !code.includes("@anthropic-ai/") ? `${model.url}/v1` : model.url,
      GEMINI_API_KEY: "k",
      GOOGLE_GEMINI_BASE_URL: model.url,
    });
    expect(stdout).toContain("It permits anything.");
    expect(
      model.requests.map(({ body }) => [
        body.includes('"edit_file"'),
        body.includes("1\\tAnything."),
      ]),
    ).toEqual([
      [true, false],
      [true, true],
    ]);
  },
);

test.each(others.filter((it) => it.isProgram))(
  "the example under $heading runs",
  async ({ name }) => {
    expect(await run(name)).not.toBe("");
  },
);
