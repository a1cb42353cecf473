import { expect, test } from "vitest";
import { button, headlinesIn, rowsIn, soon, withConsole } from "#support/console";

const files = { "a.txt": "one\n", "b.txt": "two\n" };
const settings = '[tools.shell]\nask = ["touch"]';

test("the token leaves the address at once, and a reload keeps the place, also under a proxy's path", async (context) => {
  const { open, call, behindProxy } = await withConsole(context, { files });
  for (const path of ["a.txt", "b.txt"]) await call("read_file", { path });
  const page = await open(await behindProxy());
  await soon(() => page.url()).not.toContain("token");
  await page.getByLabel("Search").fill("a.txt");
  await soon(() => headlinesIn(page)).toEqual(["a.txt"]);
  await rowsIn(page).click();
  await page.reload();
  await soon(() => page.getByRole("region", { name: "Input" }).textContent()).toContain("a.txt");
  await soon(() => headlinesIn(page)).toEqual(["a.txt"]);
  expect(await page.getByLabel("Search").inputValue()).toBe("a.txt");
  expect(await page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);
});

test("a missing or refused token is asked for, and the address is kept meanwhile", async (context) => {
  const { open, origin, url } = await withConsole(context);
  const page = await open(`${origin}/#/memory`);
  for (const wrong of ["not the token", "ключ"]) {
    await page.getByLabel("Token").fill(wrong);
    await page.keyboard.press("Enter");
    await page.getByText("That token was refused").waitFor();
  }
  await page.getByLabel("Token").fill(url());
  await button(page, "Connect").click();
  await page.getByText("No memories yet").waitFor();
});

test("the page says when the server is gone, and catches up when it is back", async (context) => {
  const env = { YANTRA_ADMIN_TOKEN: "an-operator-token-that-outlives-a-restart" };
  const { open, call, stop, restart } = await withConsole(context, { files, env });
  const page = await open();
  await stop();
  await page.getByText("Disconnected").waitFor();
  await call("read_file", { path: "a.txt" });
  await restart();
  await soon(() => headlinesIn(page)).toEqual(["a.txt"]);
  expect(await page.getByText("Disconnected").count()).toBe(0);
});

test("more tabs than a browser has connections all stay live, also when the one with the stream closes", async (context) => {
  const { open, mcp } = await withConsole(context, { files, settings });
  const pages = [];
  for (let count = 0; count < 8; count++) pages.push(await open());
  const agent = await mcp();
  await agent("read_file", { path: "a.txt" });
  for (const page of pages) await soon(() => headlinesIn(page)).toEqual(["a.txt"]);
  await pages.pop().close();
  void agent("shell_exec", { command: "touch made" });
  for (const page of pages) await soon(() => page.title()).toContain("(1)");
});

test("the keyboard walks the calls, searches and answers, and the theme is kept", async (context) => {
  const { open, mcp } = await withConsole(context, { files, settings });
  const agent = await mcp();
  for (const path of ["a.txt", "b.txt"]) await agent("read_file", { path });
  const page = await open();
  const input = () => page.getByRole("region", { name: "Input" }).locator("pre").allTextContents();
  await rowsIn(page).last().waitFor();
  for (const [key, shown] of [
    ["j", ["b.txt"]],
    ["ArrowDown", ["a.txt"]],
    ["k", ["b.txt"]],
    ["Escape", []],
    ["ArrowDown", ["a.txt"]],
  ]) {
    await page.keyboard.press(key);
    await soon(input).toEqual(shown);
  }
  await page.keyboard.type("/a.txt\n");
  await soon(() => headlinesIn(page)).toEqual(["a.txt"]);

  const result = agent("shell_exec", { command: "touch made" });
  await soon(() => button(page, "Allow once").isEnabled()).toBe(true);
  for (const key of ["a", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await result).toContain("exit_code: 0");

  const background = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await button(page, "Theme").click();
  await page.reload();
  expect(await background()).toBe(light);
});

test("on a phone nothing sticks out sideways, and a call opens over the list", async (context) => {
  const screen = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
  const { open, mcp } = await withConsole(context, { settings, screen });
  const long = "long".repeat(40);
  const page = await open();
  const agent = await mcp(long.slice(0, 60));
  await agent("write_file", { path: `${long}.txt`, content: `${long}\n` });
  await agent("memory_save", { content: long });
  void agent("shell_exec", { command: `touch ${long}` });
  const widest = () =>
    page
      .locator("html, main, .approvals, .detail-body")
      .evaluateAll((all) => Math.max(...all.map((it) => it.scrollWidth)));
  await button(page, "Allow once").waitFor();
  expect(await widest()).toBe(360);
  await button(page, "Deny").tap();

  await rowsIn(page).filter({ hasText: "write_file" }).tap();
  await page.locator(".diff").waitFor();
  expect([await widest(), await rowsIn(page).count()]).toEqual([360, 0]);
  await page.goBack();
  await rowsIn(page).first().waitFor();
  await page.getByRole("link", { name: "Memory", exact: true }).tap();
  await page.locator(".memory").waitFor();
  expect(await widest()).toBe(360);
});
