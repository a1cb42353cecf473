import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, rowsIn, soon, withConsole } from "#support/console";
import { git, makeRepository } from "#support/sandbox";

const files = { "a.txt": "one\ntwo\nthree\n" };
const edit = (from, to) => ({ path: "a.txt", edits: [{ old_text: from, new_text: to }] });
const linesOf = (page, kind) => page.locator(`.diff-code-${kind}`).allTextContents();

test("a call's diff is shown, and undo and redo each show their plan before they act", async (context) => {
  const { open, call, ws } = await withConsole(context, { files });
  await call("edit_file", edit("two", "2"));
  const page = await open();
  const dialog = page.getByRole("dialog");
  await rowsIn(page).click();
  await soon(() => linesOf(page, "insert")).toEqual(["2"]);
  expect(await linesOf(page, "delete")).toEqual(["two"]);

  await button(page, "Undo…").click();
  await soon(() => dialog.getByRole("listitem").allTextContents()).toEqual(["changea.txt"]);
  expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe("one\n2\nthree\n");
  await button(dialog, "Undo 1 file").click();
  await button(dialog, "Close").click();
  expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe(files["a.txt"]);
  await soon(() => rowsIn(page).last().textContent()).toContain("undone");

  await button(page, "Redo…").click();
  await button(dialog, "Redo 1 file").click();
  await button(dialog, "Close").click();
  expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe("one\n2\nthree\n");
  await soon(() => rowsIn(page).last().textContent()).not.toContain("undone");
});

test("a file that changes after the plan was shown is explained as a conflict, and force goes on", async (context) => {
  const { open, call, ws } = await withConsole(context, { files });
  await call("edit_file", edit("two", "2"));
  const page = await open();
  const dialog = page.getByRole("dialog");
  await rowsIn(page).click();
  await button(page, "Undo…").click();
  await button(dialog, "Undo 1 file").waitFor();
  writeFileSync(`${ws}/a.txt`, "mine\n");
  await button(dialog, "Undo 1 file").click();
  await soon(() => dialog.getByRole("alert").textContent()).toMatch(
    /in the way.*"a.txt" has changed since/,
  );
  expect(await button(dialog, "Undo").isDisabled()).toBe(true);
  expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe("mine\n");

  await dialog.getByLabel("Go ahead anyway").check();
  await dialog.getByText("overwrites a later change").waitFor();
  await button(dialog, "Undo 1 file").click();
  await button(dialog, "Close").waitFor();
  expect(readFileSync(`${ws}/a.txt`, "utf8")).toBe(files["a.txt"]);
});

test("a diff shows a stray carriage return and a lost line break, but not a file's own line ending", async (context) => {
  const { open, mcp } = await withConsole(context);
  const agent = await mcp();
  await agent("write_file", { path: "crlf.txt", content: "one\r\ntwo\r\n" });
  await agent("write_file", { path: "stray.txt", content: `one\r\ntwo\n${"x".repeat(5099)}` });
  const page = await open();
  await rowsIn(page).filter({ hasText: "crlf.txt" }).click();
  await soon(() => linesOf(page, "insert")).toEqual(["one", "two"]);
  await rowsIn(page).filter({ hasText: "stray.txt" }).click();
  await soon(() => linesOf(page, "insert")).toEqual([
    "one\\r",
    "two",
    `${"x".repeat(4999)} … 100 more characters`,
  ]);
  await page.getByText("The new text has no line break at its end.").waitFor();
});

test("a commit is taken back with the git option", async (context) => {
  const { open, call, ws } = await withConsole(context, { files });
  makeRepository(ws);
  const command = "git -c user.name=T -c user.email=t@example.com commit --allow-empty -m second";
  expect(await call("shell_exec", { command })).toMatchObject({ code: 0 });
  expect(git(ws, "log", "--format=%s")).toBe("second\nfirst\n");
  const page = await open();
  const dialog = page.getByRole("dialog");
  await rowsIn(page).click();
  await button(page, "Undo…").click();
  expect(await dialog.getByLabel("Also take back commits").isChecked()).toBe(true);
  await button(dialog, "Undo").click();
  await button(dialog, "Close").waitFor();
  expect(git(ws, "log", "--format=%s")).toBe("first\n");
});

test("a session's changes are one diff by file, with secrets and long files on request", async (context) => {
  const write = `const { writeFileSync } = require("fs");
    writeFileSync("long.txt", Array.from({ length: 200000 }, (_, at) => "line " + (at + 1)).join("\\n"));
    writeFileSync("local.cfg", "hidden value\\n");`;
  const { open, mcp, ws } = await withConsole(context, {
    files: { ...files, "write.js": write, ".gitignore": "local.cfg\n" },
  });
  makeRepository(ws);
  const agent = await mcp();
  await agent("edit_file", edit("two", "2"));
  await agent("edit_file", edit("2", "deux"));
  await agent("shell_exec", { command: "node write.js" });
  const page = await open();
  await page.getByRole("navigation", { name: "Sessions" }).getByText("agent").click();
  await page.getByRole("link", { name: "View changes" }).click();
  const file = (name) => page.locator(".file", { has: page.getByText(name, { exact: true }) });
  await soon(() => linesOf(file("a.txt"), "insert")).toEqual(["deux"]);

  expect(await page.content()).not.toContain("hidden value");
  await button(file("local.cfg"), "Show it").click();
  await soon(() => linesOf(file("local.cfg"), "insert")).toEqual(["hidden value"]);

  await button(file("long.txt"), "Show it").click();
  await button(file("long.txt"), "Show more").click();
  await soon(() => file("long.txt").locator(".diff-line").last().textContent()).toBe("799line 799");

  await button(page, "Undo…").click();
  await button(page, "Undo 3 files").click();
  await page.getByRole("dialog", { name: "Undone" }).waitFor();
  expect(existsSync(`${ws}/long.txt`)).toBe(false);
});
