import { execFile, execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHECKOUT, withCli } from "#support/cli";
import { TOKEN, withServer } from "#support/http";
import { calling, withModel } from "#support/model";
import { usePostgres } from "#support/postgres";
import { serve } from "#support/servers";
import { compile, snippetFolder, snippetsOf } from "#support/snippets";

const withModels = [
  "docs/guides/integrations.md",
  "docs/guides/agent.md",
  "packages/agent/README.md",
].flatMap((page) => snippetsOf(page, "ts"));
const others = ["docs/concepts/input-repair.md"].flatMap((page) => snippetsOf(page, "ts"));
const remote = ["docs/guides/remote.md", "packages/client/README.md"].flatMap((page) =>
  snippetsOf(page, "ts"),
);
const { folder, remove } = snippetFolder();
afterAll(remove);
beforeAll(() => expect(compile(folder, [...withModels, ...others, ...remote])).toBe(""), 180_000);

async function run(name, variables = {}) {
  const { ws, env } = withCli({
    LICENSE: "Anything.\n",
    "README.md": "Hello\n",
    "notes.txt": "TODO on Monday\n",
  });
  execFileSync("git", ["init", "--quiet"], { cwd: ws, env });
  const running = promisify(execFile)(process.execPath, [`${folder}/${name}.js`], {
    cwd: ws,
    env: { ...env, ...variables },
  });
  running.child.stdin.end();
  return (await running).stdout;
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

// The one that follows the events never ends, and is only compiled.
test.each(remote.filter((it) => it.isProgram && !it.code.includes(".events(")))(
  "the example under $heading works against a server",
  async ({ name, code }) => {
    const adminToken = "an-operator's-token-for-the-docs";
    const { url } = await withServer({ LICENSE: "Anything.\n" }, {}, { adminToken });
    const model = await withModel([calling(["read_file", { path: "LICENSE" }]), "Anything."]);
    const stdout = await run(name, {
      YANTRA_URL: url,
      YANTRA_TOKEN: TOKEN,
      YANTRA_ADMIN_TOKEN: adminToken,
      ANTHROPIC_API_KEY: "k",
      ANTHROPIC_BASE_URL: `${model.url}/v1`,
    });
    expect(stdout).toContain(code.includes("createWorkspace") ? "write_file ok" : "Anything.");
  },
);

const pages = execFileSync(
  "find",
  [".", "-name", "node_modules", "-prune", "-o", "-name", "*.md", "-print"],
  { cwd: CHECKOUT, encoding: "utf8" },
)
  .trim()
  .split("\n");

describe("the example in", () => {
  const examples = pages
    .filter((page) => /(README|docs\/(operator|drafts))\.md$/.test(page))
    .flatMap((page) => snippetsOf(page, "js").map((snippet) => ({ page, ...snippet })));
  async function check({ name, code }, variables) {
    // Tests reach only loopback, which the default policy refuses, so this one is seen to do that.
    const site = code.includes("https://example.com") && (await serve());
    writeFileSync(
      `${folder}/${name}.js`,
      site ? code.replace("https://example.com", site.url) : code,
    );
    const stdout = await run(name, variables);
    if (site) expect(stdout).toContain("hosts.private");
    else expect(stdout).not.toContain("ok: false");
  }
  const needsDatabase = ({ code }) => code.includes("DATABASE_URL");
  test.each(examples.filter((it) => !needsDatabase(it)))("$page runs", (example) => check(example));

  describe("with PostgreSQL", () => {
    const postgres = usePostgres();
    test.each(examples.filter(needsDatabase))("$page runs", (example) =>
      check(example, { DATABASE_URL: postgres.url() }),
    );
  });
});
