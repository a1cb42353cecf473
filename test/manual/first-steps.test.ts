import { expect, test } from "vitest";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";

test("the first steps work in a reader's repository, and leave it as it was", async (context) => {
  await needSandbox(context);
  const { sh } = await runPage("docs/guides/get-started.md", {
    files: { "README.md": "# My project\n" },
    before: { "yantra init": ({ sh }) => sh("git init -q; git add .; git commit -qm First") },
  });
  expect(await sh("git status --short")).toBe("");
}, 180_000);

test("the command line's examples work", async () => {
  await runPage("docs/reference/cli.md", { files: { "README.md": "# My project\n" } });
}, 120_000);

test("the console starts, and prints its address", async () => {
  await runPage("docs/guides/console.md");
});
