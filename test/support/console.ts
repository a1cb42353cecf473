import { get } from "node:http";
import { pipeline } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium, startConsole } from "./browser.js";
import { BIN, withCli } from "./cli.js";
import { writeFiles } from "./folders.js";
import { need } from "./processes.js";
import { serve } from "./servers.js";

const PATIENCE_MS = 20_000;

let browser: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => (await browser)?.close());

/** `expect` for what the page comes to show. */
export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });

/**
 * `withCli`, with `yantra console` running and a browser for it. `settings` is the user's own file.
 * The test fails if a tab breaks the content security policy, throws, or asks another origin for anything.
 */
export async function withConsole(
  context,
  { files = {}, settings = "", env = {}, screen = {} } = {},
) {
  need(context, CHROMIUM, "chromium on PATH");
  browser ??= launchChromium();
  const cli = withCli(files);
  writeFiles(cli.env.HOME, { ".config/yantra/config.toml": settings });
  const place = { cwd: cli.ws, env: { ...cli.env, ...env } };
  let server = await startConsole(place);
  onTestFinished(() => server.stop());
  const { origin, host } = new URL(server.url);

  const tabs = await (await browser).newContext({
    viewport: { width: 1280, height: 800 },
    ...screen,
  });
  tabs.setDefaultTimeout(PATIENCE_MS);
  const [problems, origins] = [[], new Set([origin])];
  await tabs.exposeFunction("reportViolation", (what) => problems.push(`CSP: ${what}`));
  await tabs.addInitScript(() =>
    addEventListener("securitypolicyviolation", (it) =>
      globalThis.reportViolation(it.violatedDirective),
    ),
  );
  tabs.on("weberror", (it) => problems.push(String(it.error().stack)));
  tabs.on("dialog", (it) => problems.push(`A script opened a dialog: ${it.message()}`));
  tabs.on("request", (it) => origins.has(new URL(it.url()).origin) || problems.push(it.url()));
  onTestFinished(async () => {
    await tabs.close();
    expect(problems).toEqual([]);
  });

  return {
    ...cli,
    origin,
    url: () => server.url,
    stop: () => server.stop(),
    async restart() {
      server = await startConsole({ ...place, listen: host });
    },
    /** A new tab. With the default address, it resolves once that is connected. */
    async open(address = undefined) {
      const page = await tabs.newPage();
      await page.goto(address ?? server.url);
      if (!address) await page.getByRole("region", { name: "Timeline" }).waitFor();
      return page;
    },
    /** The console's address by way of a proxy that has it under `/tools/yantra/`. */
    async behindProxy() {
      const proxy = await serve(({ url, headers }, response) => {
        const path = /^\/tools\/yantra(\/.*)/.exec(url)?.[1];
        if (!path) return response.writeHead(404).end();
        get(origin + path, { headers }, (answer) =>
          pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
        ).on("error", () => response.destroy());
      });
      origins.add(proxy.url);
      return `${proxy.url}/tools/yantra/${new URL(server.url).hash}`;
    },
    /** Runs `yantra call`. */
    call: (tool, input, flags = []) =>
      cli.yantra([...flags, "call", tool, "-"], { stdin: JSON.stringify(input) }),
    /** A client of `yantra mcp` that cannot be asked anything. Its calls resolve to their text. */
    async mcp(session = "agent") {
      const client = new Client({ name: "test", version: "0" });
      const args = [BIN, "--session", session, "mcp"];
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args, ...place, stderr: "ignore" }),
      );
      onTestFinished(() => client.close());
      return (name, input) =>
        client.callTool({ name, arguments: input }).then(
          ({ content }) => content[0].text,
          (error) => `no answer: ${error.message}`,
        );
    },
  };
}

/** The timeline's rows that are drawn. */
export const rowsIn = (page) => page.getByRole("list", { name: "Calls" }).getByRole("link");

/** What each drawn row is about: its command, path or the like. */
export const headlinesIn = (page) => page.locator(".call-title code").allTextContents();

export const button = (within, name) => within.getByRole("button", { name });
