// Runs the README of every package and app. An example gets a service, such as a database, by naming it.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { pdfOf } from "#support/documents";
import { makeFolders } from "#support/folders";
import { TOKEN, withServer } from "#support/http";
import { calling, withModel } from "#support/model";
import { blocksOf, PACKAGES, readPage } from "#support/pages";
import { usePostgres } from "#support/postgres";
import { runPage } from "#support/run-page";
import { needProgram, needSandbox } from "#support/sandbox";
import { serve } from "#support/servers";

const FILES = {
  LICENSE: "MIT License\n",
  "README.md": "# My project\n",
  "notes.txt": "Deploy on Monday\n",
  "report.pdf": pdfOf(["Sales rose in May."]),
  "src/greet.ts": "// TODO: translate\nexport function greet(who: string) {\n  return who;\n}\n",
};

async function runReadme(readme, context, env = {}) {
  const code = blocksOf(readme)
    .map((block) => block.code)
    .join("\n");
  const [swap, before] = [{}, {}];
  let model;
  if (/shell_exec|findSandbox/.test(code)) await needSandbox(context);
  if (code.includes("jq ")) needProgram(context, "jq");
  if (code.includes("findRepository")) before.findRepository = ({ sh }) => sh("git init --quiet");
  if (code.includes("YANTRA_URL"))
    Object.assign(env, { YANTRA_URL: (await withServer(FILES)).url, YANTRA_TOKEN: TOKEN });
  if (code.includes("localhost:3000")) {
    const site = await serve((_request, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>My app</h1><p>It works."),
    );
    swap["localhost:3000"] = site.host;
  }
  if (code.includes("127.0.0.1:11434")) {
    const data = [{ index: 0, embedding: Array(768).fill(0.5) }];
    const ollama = await serve((_request, response) => response.end(JSON.stringify({ data })));
    swap["127.0.0.1:11434"] = ollama.host;
  }
  if (code.includes("@ai-sdk/anthropic")) {
    model = await withModel([
      calling(["read_file", { path: "LICENSE" }]),
      "It permits any use, as long as you keep the copyright notice.",
    ]);
    Object.assign(env, { ANTHROPIC_API_KEY: "k", ANTHROPIC_BASE_URL: `${model.url}/v1` });
  }
  await runPage(readme, { files: FILES, env, swap, before });
  if (model) expect(model.requests[1].body).toContain("1\\tMIT License");
}

const readmes = PACKAGES.filter(({ readme }) => blocksOf(readme).length > 0).map((it) => it.readme);
const needsDatabase = (readme) => readPage(readme).includes("DATABASE_URL");

test("each published package's README has an example, with its output", () => {
  const published = PACKAGES.filter(
    ({ folder }) => !JSON.parse(readPage(`${folder}/package.json`)).private,
  );
  expect(published.length).toBeGreaterThan(30);
  expect(published.filter(({ readme }) => !blocksOf(readme).some((it) => it.output))).toEqual([]);
});

test.for(readmes.filter((it) => !needsDatabase(it)))(
  "%s",
  { timeout: 120_000 },
  (readme, context) => runReadme(readme, context),
);

describe("with PostgreSQL", () => {
  const postgres = usePostgres();
  test.for(readmes.filter(needsDatabase))("%s", { timeout: 120_000 }, (readme, context) =>
    runReadme(readme, context, { DATABASE_URL: postgres.url() }),
  );
});

test("a new package's README runs as it is made", async () => {
  const { ws } = makeFolders();
  for (const file of ["package.json", "scripts"])
    cpSync(CHECKOUT + file, `${ws}/${file}`, { recursive: true });
  execFileSync(process.execPath, [`${ws}/scripts/new-package.js`, "x", "X."]);
  const made = `${ws}/packages/x`;
  cpSync(`${made}/src/index.ts`, `${made}/index.js`);
  const text = readFileSync(`${made}/README.md`, "utf8");
  expect(blocksOf("README.md", text).map((it) => it.output)).toEqual(["[]\n"]);
  await runPage("README.md", { text, swap: { "@yantra/x": `${made}/index.js` } });
});
