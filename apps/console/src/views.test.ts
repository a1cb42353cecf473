import { expect, test } from "vitest";
import { button, soon, withConsole } from "#support/console";

test("memories are searched, restored from the history, and forgotten only once that is confirmed", async (context) => {
  const { open, mcp } = await withConsole(context);
  const page = await open();
  const texts = () => page.getByRole("listitem").locator("> .memory-text").allTextContents();
  await page.getByRole("link", { name: "Memory" }).click();
  await page.getByText("No memories yet").waitFor();
  const agent = await mcp();
  await agent("memory_save", { content: "Deploys go out on Monday" });
  await agent("memory_save", { content: "Tests need PostgreSQL" });
  await soon(texts).toEqual(["Tests need PostgreSQL", "Deploys go out on Monday"]);
  await page.getByLabel("Search memories").fill("deploys");
  await soon(texts).toEqual(["Deploys go out on Monday"]);

  const [, id] = /Id: (\w+)/.exec(
    await agent("memory_search", { query: "deploys", details: true }),
  );
  await agent("memory_forget", { id });
  await page.getByText("No memories match").waitFor();
  await page.getByRole("link", { name: "History" }).click();
  await button(page, "Restore").click();
  await page.getByText("No history").waitFor();

  await page.getByRole("link", { name: "Current" }).click();
  const forget = button(page.getByRole("listitem").filter({ hasText: "Monday" }), "Forget…");
  await forget.click();
  await page.keyboard.press("Enter");
  expect(await agent("memory_search", { query: "deploys" })).toContain("Monday");
  await forget.click();
  await button(page.getByRole("dialog"), "Forget").click();
  await soon(texts).toEqual(["Tests need PostgreSQL"]);
  expect(await agent("memory_search", { query: "deploys" })).not.toContain("Monday");
});

test("with memory off the page says so, and doctor lists what the command does", async (context) => {
  const { open, yantra } = await withConsole(context, { settings: "[memory]\nenabled = false" });
  const page = await open();
  await page.keyboard.press("2");
  await page.getByText("Memory is off").waitFor();
  await page.keyboard.press("3");
  await soon(() => page.locator(".finding").count()).toBeGreaterThan(3);
  const { stdout } = await yantra(["doctor"]);
  for (const name of await page.locator(".finding b").allTextContents())
    expect(stdout).toContain(name);
});
