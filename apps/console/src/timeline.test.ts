import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { button, headlinesIn, rowsIn, soon, withConsole } from "#support/console";
import { writeFiles } from "#support/folders";
import { needSandbox } from "#support/sandbox";
import { lengthenLog } from "../../../test/support/browser.js";

const files = { "a.txt": "one\n", "b.txt": "two\n", ".env": "KEY=1\n" };
const TICKER =
  "console.log('tick', 1); setTimeout(() => console.log('tick', 2), 500); setTimeout(() => {}, 50000)";

test("calls from other processes appear, and filters choose among old and new ones alike", async (context) => {
  const settings = '[policy.paths]\ndeny = [".env"]';
  const { open, call, mcp } = await withConsole(context, { files, settings });
  const page = await open();
  await page.getByText("No calls yet").waitFor();
  const agent = await mcp();
  await agent("read_file", { path: "a.txt" });
  await agent("write_file", { path: "made.txt", content: "new\n" });
  await call("read_file", { path: ".env" }, ["--session", "other"]);
  await soon(() => headlinesIn(page)).toEqual([".env", "made.txt", "a.txt"]);

  await page.getByLabel("Outcome").selectOption("Denied");
  await soon(() => headlinesIn(page)).toEqual([".env"]);
  await rowsIn(page).click();
  await soon(() => page.getByRole("region", { name: "Call" }).textContent()).toMatch(
    /Denied.*paths\.deny/,
  );
  await page.keyboard.press("Escape");
  await page.getByLabel("Outcome").selectOption("Any outcome");
  await page.getByRole("navigation", { name: "Sessions" }).getByText("agent").click();
  await soon(() => headlinesIn(page)).toEqual(["made.txt", "a.txt"]);
  await button(page, "Changes only").click();
  await soon(() => headlinesIn(page)).toEqual(["made.txt"]);
  await button(page, "Changes only").click();

  await page.getByLabel("Search").fill("A.TXT");
  await soon(() => headlinesIn(page)).toEqual(["a.txt"]);
  await agent("read_file", { path: "b.txt" });
  await agent("read_file", { path: "./a.txt" });
  await soon(() => headlinesIn(page)).toEqual(["./a.txt", "a.txt"]);
  await page.getByLabel("Any tool").fill("grep");
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await soon(() => rowsIn(page).count()).toBe(5);
});

test("a running command shows its output as it comes, and Stop cancels it", async (context) => {
  const { open, mcp } = await withConsole(context, { files: { "tick.js": TICKER } });
  const page = await open();
  const result = (await mcp())("shell_exec", { command: "node tick.js" });
  await rowsIn(page).filter({ hasText: "tick 2" }).click();
  const output = page.getByRole("region", { name: "Output" }).locator("pre");
  await soon(() => output.textContent()).toBe("tick 1\ntick 2");
  await page.reload();
  await soon(() => output.textContent()).toBe("tick 1\ntick 2");

  await button(page.getByRole("region", { name: "Call" }), "Stop").click();
  expect(await result).toMatch(/cancelled|stopped/i);
  await soon(() => rowsIn(page).allTextContents()).toEqual([expect.stringContaining("Stopped")]);
  expect(await output.textContent()).toBe("tick 1\ntick 2");
});

test("a program under exec is a running call, which Stop ends", async (context) => {
  await needSandbox(context);
  const { open, start } = await withConsole(context);
  const page = await open();
  const { done } = start(["exec", "--", "sleep", "50"]);
  await soon(() => rowsIn(page).allTextContents()).toEqual([
    expect.stringMatching(/exec.*sleep 50/),
  ]);
  await button(page, "Stop").click();
  expect((await done).code).not.toBe(0);
  await soon(() => button(page, "Stop").count()).toBe(0);
});

test("a tool's own calls are listed below it, and lead back to it", async (context) => {
  const { open, call, root, env } = await withConsole(context, { files });
  writeFiles(root, {
    "both.mjs": `export default { apiVersion: 1, name: "both", tools: () => [{
      apiVersion: 1, name: "read_both", description: "Reads two files.", safetyTier: "read_only", timeoutMs: 30000,
      parameters: { type: "object" },
      effects: () => [{ kind: "use", service: "tools", access: "read" }],
      async execute(_input, { tools }) {
        for (const path of ["a.txt", "b.txt"]) await tools.execute("read_file", { path });
        return "done";
      },
    }] };`,
  });
  writeFiles(env.HOME, { ".config/yantra/config.toml": `plugins = ["${root}/both.mjs"]` });
  const page = await open();
  expect(await call("read_both", {})).toMatchObject({ code: 0 });
  await soon(() => page.locator(".call-title b").allTextContents()).toEqual([
    "read_both",
    "read_file",
    "read_file",
  ]);
  expect(await page.getByRole("img", { name: "Made by another call" }).count()).toBe(2);
  await rowsIn(page).last().click();
  await page.locator("dt:text('Called by') + dd a").click();
  await page.getByRole("heading", { name: "read_both" }).waitFor();
});

test("100,000 entries are scrolled down, back and searched with few rows drawn or held", async (context) => {
  const { open, call, env } = await withConsole(context, { files });
  await call("read_file", { path: "a.txt" });
  lengthenLog(env.HOME, 100_000);
  const page = await open();
  const scroller = page.locator(".calls-scroller");
  const numbers = async () => (await headlinesIn(page)).map((it) => Number(/\d+/.exec(it)));
  async function scrollBy(rows) {
    await scroller.evaluate(
      (it, by) => it.scrollBy(0, by * it.querySelector("li").offsetHeight),
      rows,
    );
    const drawn = await numbers();
    expect(drawn).toEqual(drawn.map((_, at) => drawn[0] - at));
    expect(await page.locator("*").count()).toBeLessThan(1000);
    return drawn[0];
  }
  await page.getByText("100,001 calls").waitFor();
  await soon(() => scrollBy(300)).toBeLessThan(95_000);
  const held = await scroller.evaluate(
    (it) => it.scrollHeight / it.querySelector("li").offsetHeight,
  );
  expect(held).toBeLessThanOrEqual(2000);

  await call("read_file", { path: "b.txt" });
  await button(page, "1 new call").waitFor();
  await soon(() => scrollBy(-200)).toBeGreaterThan(99_000);
  await button(page, "1 new call").click();
  await soon(async () => (await headlinesIn(page)).slice(0, 2)).toEqual([
    "b.txt",
    "src/file-99999.ts",
  ]);

  await page.getByLabel("Search").fill("file-7.ts");
  await soon(() => headlinesIn(page)).toEqual(["src/file-7.ts"]);
});

test("under a flood of calls the list stays small and in order, and keeps still for a reader", async (context) => {
  const { open, yantra } = await withConsole(context, { files });
  const page = await open();
  async function flood(...thousands) {
    for (const thousand of thousands) {
      const calls = Array.from({ length: 1000 }, (_, at) => ({
        name: "read_file",
        input: { path: `${thousand * 1000 + at}` },
      }));
      await yantra(["batch", "-"], { stdin: JSON.stringify(calls) });
    }
  }
  const newest = async () => Math.max(...(await headlinesIn(page)).map(Number));
  await flood(0, 1, 2);
  await soon(newest).toBe(2999);
  await soon(() => button(page, "Stop").count()).toBe(0);
  expect(await rowsIn(page).count()).toBeLessThan(40);

  await page.locator(".calls-scroller").evaluate((it) => it.scrollTo(0, 5000));
  await button(page, "Newest").waitFor();
  const reading = await headlinesIn(page);
  await flood(3, 4, 5);
  await button(page, "3,000 new calls").waitFor();
  await soon(() => headlinesIn(page)).toEqual(reading);
  await page.keyboard.press("g");
  await soon(newest).toBe(5999);
});

test("with the journal off, a call shows while it runs, and the page says why no longer", async (context) => {
  const settings = "[journal]\nenabled = false";
  const { open, mcp } = await withConsole(context, { settings });
  const page = await open();
  await page.getByText("The journal is off").waitFor();
  const result = (await mcp())("shell_exec", { command: "sleep 50" });
  await button(page, "Stop").click();
  await result;
  await soon(() => rowsIn(page).count()).toBe(0);
});

test("a command that failed shows its exit code, and one that passed shows none", async (context) => {
  const { open, call } = await withConsole(context);
  for (const code of [0, 3])
    await call("shell_exec", { command: `node -e "process.exit(${code})"` });
  const page = await open();
  await soon(() => rowsIn(page).allTextContents()).toEqual([
    expect.stringContaining("Exit code 3"),
    expect.not.stringContaining("Exit code"),
  ]);
});

test("a script's calls stand below it, and undoing it takes them all back", async (context) => {
  const settings = "[tools.script]\nenabled = true";
  const { open, mcp, ws } = await withConsole(context, { settings });
  const page = await open();
  const code = 'for (const path of "ab") await tools.write_file({ path, content: "" })';
  await (await mcp())("run_script", { code });
  await soon(() => headlinesIn(page)).toEqual([code, "b", "a"]);
  expect(await page.getByRole("img", { name: "Made by another call" }).count()).toBe(2);
  await rowsIn(page).first().click();
  await button(page.getByRole("region", { name: "Call" }), "Undo").click();
  await button(page.getByRole("dialog"), "Undo").click();
  await soon(() => readdirSync(ws)).toEqual([]);
});
