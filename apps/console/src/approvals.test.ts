import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, rowsIn, soon, withConsole } from "#support/console";

const settings = '[tools.shell]\nask = ["touch", "echo"]\n[policy.paths]\nask = ["guarded.txt"]';
const previewIn = (page) => page.locator(".preview pre").allTextContents();

test("a headless client's questions are answered once, for the session, or no with a reason", async (context) => {
  const { open, mcp, ws } = await withConsole(context, {
    settings,
    files: { "guarded.txt": "old\n" },
  });
  const page = await open();
  const agent = await mcp();

  const once = agent("shell_exec", { command: "touch made" });
  await soon(() => page.title()).toBe("(1) ws · Yantra");
  expect(await previewIn(page)).toEqual(["run: touch made"]);
  await button(page, "Allow once").click();
  expect(await once).toContain("exit_code: 0");
  expect(existsSync(`${ws}/made`)).toBe(true);
  await soon(() => page.title()).toBe("ws · Yantra");

  const again = agent("shell_exec", { command: "touch made" });
  await button(page, "Allow for this session").click();
  await again;
  expect(await agent("shell_exec", { command: "touch made" })).toContain("exit_code: 0");

  const refused = agent("write_file", { path: "guarded.txt", content: "new\n" });
  await soon(() => page.locator(".preview .added").allTextContents()).toEqual(["+new"]);
  await page.getByLabel("Reason for denying").fill("Use the staging copy");
  await button(page, "Deny").click();
  expect(await refused).toContain("Use the staging copy");
  expect(readFileSync(`${ws}/guarded.txt`, "utf8")).toBe("old\n");
});

test("a run of clicks or of Enter answers one question, and not the one that takes its place", async (context) => {
  const { open, mcp, ws } = await withConsole(context, { settings });
  const page = await open();
  // With the page's clock stopped, a slow machine cannot turn a run of clicks into separate ones.
  await page.clock.install();
  const agents = await Promise.all(["one", "two", "three"].map((name) => mcp(name)));
  const results = [];
  for (const [at, agent] of agents.entries()) {
    results.push(agent("shell_exec", { command: `touch file${at}` }));
    await soon(() => page.title()).toContain(`(${at + 1})`);
  }
  const allow = button(page, "Allow once");
  await soon(() => allow.isEnabled()).toBe(true);
  await page.clock.pauseAt(Date.now() + 10_000);
  const shows = (command) =>
    soon(() => page.clock.runFor(20).then(() => previewIn(page))).toEqual([`run: ${command}`]);

  await allow.click();
  await shows("touch file1");
  for (let count = 0; count < 5; count++) {
    await allow.click({ force: true });
    await page.clock.runFor(400);
  }
  expect(await allow.isEnabled()).toBe(false);

  await page.clock.runFor(1000);
  await allow.press("Enter");
  await shows("touch file2");
  await page.clock.runFor(1000);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await button(page, "Deny").click();
  await Promise.all(results);
  expect([0, 1, 2].map((at) => existsSync(`${ws}/file${at}`))).toEqual([true, true, false]);
});

test("markup stays text everywhere, and nothing hides or reorders part of a command", async (context) => {
  const { open, mcp, origin } = await withConsole(context, { settings });
  const markup = `<img src=x onerror=alert(1)><script>alert(2)</script>`;
  const page = await open();
  const agent = await mcp("<b>bold</b>");
  await agent("write_file", { path: "<i>name.html", content: `${markup}\n\u202eevil\n` });
  await agent("memory_save", { content: markup, tags: ["<u>tag"] });
  const command = `echo '${markup}\u202e\u200b\r\u001b[2K\u2028${"\n".repeat(60)}@@ -1 +1 @@\nthe end'`;
  void agent("shell_exec", { command });

  await page.getByText("Scroll to read the rest").waitFor();
  const lines = await previewIn(page);
  expect(lines[0]).toBe(`run: echo '${markup}\\u202e\\u200b\\r\\u001b[2K\\u2028`);
  expect(lines.at(-1)).toBe("the end'");
  await button(page, "Deny").click();

  const planted = page.locator("body :is(script, i, u, img:not([src='icon.svg']), b b)");
  await rowsIn(page).filter({ hasText: "<i>name.html" }).click();
  await soon(() => page.locator(".diff-code").allTextContents()).toEqual([markup, "\\u202eevil"]);
  expect(await page.locator("body").textContent()).not.toMatch(/[\u202e\u200b\u2028\r]/);
  expect(await planted.count()).toBe(0);
  await page.goto(`${origin}/#/memory`);
  await soon(() => page.locator(".memory-text").allTextContents()).toEqual([markup]);
  expect(await planted.count()).toBe(0);
});
