import { test } from "vitest";
import { runPage } from "#support/run-page";

test("the page on the architecture", async () => {
  await runPage("docs/concepts/architecture.md");
});

test("the page on contributing", async () => {
  await runPage("CONTRIBUTING.md");
});
