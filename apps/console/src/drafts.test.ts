import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, headlinesIn, rowsIn, soon, withConsole } from "#support/console";
import { writeFiles } from "#support/folders";

const IN_DRAFT = ["--draft", "fix", "--profile", "autonomous"];

async function withDraft(context, command, files = {}) {
  const made = await withConsole(context, { files });
  const shell = (text) => made.call("shell_exec", { command: text }, IN_DRAFT);
  const page = await made.open();
  await page.keyboard.press("4");
  await page.getByText("No drafts").waitFor();
  await shell(command);
  await page.getByRole("link", { name: /^fix/ }).click();
  await page.locator(".file").first().waitFor();
  return { ...made, page, shell, dialog: page.getByRole("dialog") };
}

test("a conflicting file is left out, the rest is applied, and the timeline takes that back", async (context) => {
  const { page, dialog, ws } = await withDraft(context, "echo draft > a; echo fresh > b", {
    a: "old\n",
  });
  await page.locator(".diff-code-insert", { hasText: "fresh" }).waitFor();
  writeFiles(ws, { a: "mine\n" });
  await button(page, "Refresh").click();
  await page.getByText("1 conflict with the workspace").waitFor();
  await button(page, "Apply…").click();
  await dialog.getByRole("region", { name: "Conflicts" }).waitFor();
  expect(await button(dialog, "Apply").isDisabled()).toBe(true);
  await button(dialog, "Cancel").click();

  await page.getByLabel("Apply a", { exact: true }).uncheck();
  await button(page, "Apply…").click();
  await button(dialog, "Apply 1 file").click();
  await dialog.getByRole("link", { name: "open it in the timeline" }).click();
  expect(["a", "b"].map((it) => readFileSync(`${ws}/${it}`, "utf8"))).toEqual([
    "mine\n",
    "fresh\n",
  ]);
  await soon(() => headlinesIn(page)).toEqual(["fix: b"]);
  await button(page, "Undo…").click();
  await button(dialog, "Undo 1 file").click();
  await soon(() => readdirSync(ws)).toEqual(["a"]);
});

test("a conflict is settled by keeping the draft's file", async (context) => {
  const { page, dialog, ws } = await withDraft(context, "echo draft > a", { a: "old\n" });
  writeFiles(ws, { a: "mine\n" });
  await button(page, "Refresh").click();
  await page.getByLabel("keep the draft's file").check();
  await page.locator(".diff-code-delete", { hasText: "mine" }).waitFor();
  await button(page, "Apply…").click();
  await button(dialog, "Apply 1 file").click();
  await soon(() => readFileSync(`${ws}/a`, "utf8")).toBe("draft\n");
});

test.for(["before", "after"])(
  "what changes unseen, %s the dialog opens, is not applied",
  async (when, context) => {
    const { page, dialog, ws, shell } = await withDraft(context, "echo seen > a; touch b");
    await page.getByLabel("Apply b", { exact: true }).uncheck();
    if (when === "before") await shell("echo unseen > a");
    await button(page, "Apply…").click();
    if (when === "after") {
      await button(dialog, "Apply 1 file").waitFor();
      await shell("echo unseen > a");
      await button(dialog, "Apply 1 file").click();
    }
    await dialog.getByRole("alert").waitFor();
    await button(dialog, "Close").click();
    await page.locator(".diff-code-insert", { hasText: "unseen" }).waitFor();
    expect(readdirSync(ws)).toEqual([]);
  },
);

test("a folder that a build makes again is named, and applied on request", async (context) => {
  const { page, dialog, ws } = await withDraft(
    context,
    "mkdir node_modules; touch node_modules/x a",
    {
      ".gitignore": "node_modules\n",
    },
  );
  await page.getByRole("region", { name: "Left out" }).getByText("node_modules/").waitFor();
  await page.getByLabel("Include the folders").check();
  await button(page, "Apply…").click();
  await button(dialog, /Apply \d/).click();
  await page.getByRole("dialog", { name: "Applied" }).waitFor();
  expect(readdirSync(`${ws}/node_modules`)).toEqual(["x"]);
});

test("a discard warns of unapplied work", async (context) => {
  const { page, dialog, yantra } = await withDraft(context, "touch a");
  await soon(() => page.getByRole("link", { name: /^fix/ }).textContent()).toContain("1 change");
  await button(page, "Discard…").click();
  await dialog.getByText("never applied").waitFor();
  await button(dialog, "Discard its work").click();
  await page.getByText("No drafts").waitFor();
  expect((await yantra(["draft", "list", "--json"])).stdout).toBe("[]\n");
});

test("a call in a draft says so while it waits, and where it is logged once it has ended", async (context) => {
  const { open, call } = await withConsole(context, {
    settings: '[policy.paths]\nask = ["*.lock"]',
  });
  const page = await open();
  const result = call("write_file", { path: "a.lock", content: "" }, ["--draft", "fix"]);
  await page.locator(".question").getByText("in draft fix").waitFor();
  await rowsIn(page).getByText("in draft fix").click();
  await button(page, "Allow once").click();
  expect((await result).code).toBe(0);
  await page.getByText("yantra log --draft fix").waitFor();
  expect([await rowsIn(page).count(), await page.getByRole("alert").count()]).toEqual([0, 0]);
});
