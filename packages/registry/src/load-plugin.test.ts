import { readdirSync, readFileSync } from "node:fs";
import { resultText } from "@yantra/core";
import { describe, expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { needProgram, withSandbox } from "#support/sandbox";
import { serve } from "#support/servers";
import { parentTool, plainTool, withTools } from "#support/tools";
import { loadPlugin } from "./index.js";

const KEY = "made-up-0123456789-abcdefghij";
const env = { API_KEY: KEY };

const pluginOf = (tools, more = {}) => ({
  apiVersion: 1,
  name: "p",
  secrets: ["API_KEY"],
  tools: () => tools,
  ...more,
});
const toolsOf = async (tools, more) => (await loadPlugin(pluginOf(tools, more), { env })).tools;

/** Sends its input as a request. */
const requester = (name, more = {}) =>
  plainTool(
    name,
    async (input, { net }) => Buffer.from((await net.request(input)).body).toString(),
    {
      effects: ({ url, method = "GET" }) => [{ kind: "net", url, method }],
      ...more,
    },
  );
const redirecting = (status, location) =>
  serve((_request, response) => response.writeHead(status, { location }).end());

describe("a plugin's hosts", () => {
  test("are open to its tools, with any method, and to no others", async () => {
    const { url, host, seen } = await serve();
    const [own] = await toolsOf([requester("own")], { hosts: [url] });
    const claims = { plugin: "p", hosts: [host], pluginHosts: [host] };
    const tools = [own, ...(await toolsOf([requester("other", claims)])), { ...own, name: "copy" }];
    const { output, error } = await withTools({}, {}, { tools });
    expect(await output("own", { url, method: "DELETE" })).toBe("ok");
    for (const name of ["web_fetch", "other", "copy"])
      expect((await error(name, { url })).message).toContain("hosts.private");
    expect(seen.requests.map(({ method }) => method)).toEqual(["DELETE"]);
  });

  test("are not open to its tool's child calls", async () => {
    const { url } = await serve();
    const parent = parentTool("own", async (_, { tools }) =>
      resultText(await tools.execute("web_fetch", { url })),
    );
    const { output } = await withTools(
      {},
      {},
      { tools: await toolsOf([parent], { hosts: [url] }) },
    );
    expect(await output("own", {})).toContain("hosts.private");
  });

  test("are not open to a command, even one that its tool runs", async (context) => {
    needProgram(context, "curl");
    const { url, seen } = await serve();
    const command = `curl -s --noproxy '' ${url}/`;
    const runner = plainTool(
      "own",
      async (_, { processes }) => JSON.stringify((await processes.run(command)).notes),
      {
        safetyTier: "privileged",
        effects: () => [
          { kind: "exec", command },
          { kind: "net", url: `${url}/`, method: "GET" },
        ],
      },
    );
    const { run, output } = await withSandbox(
      context,
      {},
      {},
      { tools: await toolsOf([runner], { hosts: [url] }) },
    );
    expect(await run(command)).toContain("hosts.private");
    expect(await output("own", {})).toContain("hosts.private");
    expect(seen.connections).toBe(0);
  });

  test("are not stood in for by a command that listens on the same port", async (context) => {
    const { url, port } = await serve();
    const tools = await toolsOf([requester("own")], { hosts: [url] });
    const { run, output } = await withSandbox(context, {}, {}, { tools });
    const server = `require("http").createServer((_, r) => r.end("inside")).listen(${port}, () => console.log("up"))`;
    await run(`node -e '${server}'`, { background: true });
    await output("shell_process", { action: "read", id: "p1", until_text: "up", wait_secs: 30 });
    expect(await output("web_fetch", { url })).toContain("inside");
    expect(await output("own", { url })).toBe("ok");
  });

  test("give way to the user's denial, and to the read-only profile", async () => {
    const { url, host, seen } = await serve();
    const tools = await toolsOf([requester("own", { safetyTier: "read_only" })], { hosts: [host] });
    const denying = await withTools({}, { policy: { hosts: { deny: [host] } } }, { tools });
    expect((await denying.error("own", { url })).message).toContain("policy.hosts.deny");
    const reading = await withTools({}, { profile: "read-only" }, { tools });
    expect((await reading.error("own", { url, method: "POST" })).message).toContain("read-only");
    await reading.output("own", { url });
    expect(seen.requests).toHaveLength(1);
  });

  test("a redirect off them is judged as usual, and carries no key", async () => {
    const target = await serve();
    const [plain, keeping, quoting] = await Promise.all([
      redirecting(302, target.url),
      redirecting(307, target.url),
      redirecting(302, `${target.url}/?key=${KEY}`),
    ]);
    const tools = await toolsOf([requester("own")], {
      hosts: [plain.url, keeping.url, quoting.url],
    });
    const headers = { "x-api-key": KEY, authorization: `Bearer ${KEY}` };
    const closed = await withTools({}, {}, { tools });
    expect((await closed.error("own", { url: plain.url, headers })).message).toContain(
      "hosts.private",
    );

    const { output, error } = await withTools(
      {},
      { policy: { hosts: { allow_private: [target.host] } } },
      { tools },
    );
    await output("own", { url: plain.url, headers });
    for (const input of [
      { url: keeping.url, method: "POST", body: `key=${KEY}` },
      { url: quoting.url },
    ])
      expect((await error("own", input)).message).toContain("would carry a plugin's secret");
    expect(target.seen.requests).toHaveLength(1);
    expect(JSON.stringify(target.seen)).not.toContain(KEY);
  });

  test("follow the options of each load", async () => {
    const [a, b] = await Promise.all([serve(), serve()]);
    const plugin = pluginOf([requester("own")], { hosts: ({ url }) => [url] });
    const { tools, hosts } = await loadPlugin(plugin, { options: { url: a.url } });
    await loadPlugin(plugin, { options: { url: b.url } });
    const { output, error } = await withTools({}, {}, { tools });
    expect(hosts).toEqual([a.host]);
    await output("own", { url: a.url });
    expect((await error("own", { url: b.url })).code).toBe("denied");
  });
});

describe("a plugin's secrets", () => {
  test("are masked in all that any call gives, and in all that is kept of it", async () => {
    const basic = `Basic ${btoa(`me:${KEY}`)}`;
    const echo = plainTool(
      "echo",
      ({ mode }, { secret, progress }) => {
        const key = secret("API_KEY");
        progress(`sending ${key}`);
        if (mode === "fail") throw new Error(`Bad key ${key}`);
        return { text: mode === "long" ? key.repeat(500) : `${key} ${basic}`, data: { key } };
      },
      {
        preview: () => `with ${KEY}`,
        effects: () => [{ kind: "net", url: `https://api.test/?k=${KEY}`, method: "GET" }],
      },
    );
    const heard = [];
    const hear = (...what) => heard.push(JSON.stringify(what));
    const stateDir = makeFolders().ws;
    const { registry, journal } = await withTools(
      { ".env": `API_KEY=${KEY}` },
      { tools: { ask: ["echo"], max_output_bytes: 1000 } },
      {
        tools: await toolsOf([echo]),
        stateDir,
        approve: (it) => hear(it) > 0,
        observers: [{ onEvent: hear, before: hear, after: hear }],
      },
    );
    const calls = [
      { name: "echo", input: { note: KEY } },
      { name: "echo", input: { mode: "fail" } },
      { name: "echo", input: { mode: "long" } },
      { name: "read_file", input: { path: ".env" } },
    ];
    const results = await registry.executeAll(calls, { withData: true, onProgress: hear });
    hear(results, await registry.check("echo", {}, { withPending: true }));
    expect(results[0]).toMatchObject({
      output: expect.stringMatching(/^\[key\] Basic bWU6\[key\]/),
      data: { key: "[key]" },
    });
    expect(results[1].error.message).toBe("Bad key [key]");
    expect(results[3].output).toContain("API_KEY=[key]");
    expect(heard.join()).toMatch(/with \[key\].*sending \[key\]/s);

    await journal.close();
    const kept = readdirSync(stateDir, { recursive: true, withFileTypes: true })
      .filter((it) => it.isFile())
      .map((it) => readFileSync(`${it.parentPath}/${it.name}`, "latin1"))
      .join();
    expect(kept).toContain('"note":"[key]"');
    expect(kept).toContain("[key]".repeat(500));
    // The journal's copy of a file is exact, for undo.
    const rest = heard.join() + kept.replace(`API_KEY=${KEY}`, "");
    expect(rest.includes(KEY.slice(0, 8))).toBe(false);
  });

  test("are masked where a command's output is cut", async () => {
    const config = { sandbox: { mode: "off" }, tools: { max_output_bytes: 1000 } };
    const tools = await toolsOf([requester("own")]);
    for (const start of ["", "0".repeat(10), "0".repeat(20)]) {
      const { output } = await withTools({ keys: start + KEY.repeat(500) + start }, config, {
        tools,
      });
      const shown = await output("shell_exec", { command: "cat keys" });
      expect(shown).toContain("output truncated");
      for (const part of [KEY.slice(0, 8), KEY.slice(-8)]) expect(shown).not.toContain(part);
    }
  });

  test("are not lost from a file that is read and written back", async () => {
    const files = { ".env": `A=1\nAPI_KEY=${KEY}\n`, "a.js": `table[key] = "${KEY}";\n`, b: "" };
    const tools = await toolsOf([requester("own")]);
    const { ws, output, error } = await withTools(files, {}, { tools });
    const patch =
      "*** Begin Patch\n*** Delete File: .env\n*** Add File: .env\n+API_KEY=[key]\n*** End Patch";
    for (const { message } of [
      await error("write_file", { path: ".env", content: "A=2\nAPI_KEY=[key]\n" }),
      await error("apply_patch", { patch }),
    ])
      expect(message).toMatch(/it holds a secret.*edit_file/);
    await output("edit_file", { path: ".env", edits: [{ old_text: "A=1", new_text: "A=2" }] });
    await output("write_file", { path: ".env", content: "# [key]\n", append: true });
    expect(readFileSync(`${ws}/.env`, "utf8")).toBe(`A=2\nAPI_KEY=${KEY}\n# [key]\n`);

    await output("write_file", { path: "a.js", content: "table[key] = process.env.API_KEY;\n" });
    await output("write_file", { path: "b", content: "[key]" });
  });

  test("are kept from commands, whatever pass_env says", async () => {
    vi.stubEnv("API_KEY", KEY).stubEnv("API_REGION", "north");
    const config = {
      sandbox: { mode: "off" },
      tools: { shell: { pass_env: ["API_*"], allow: ["printenv"] } },
    };
    const { output } = await withTools({}, config, { tools: await toolsOf([requester("own")]) });
    expect((await output("shell_exec", { command: "printenv" })).match(/^API_\w+/gm)).toEqual([
      "API_REGION",
    ]);
  });

  test("are for its own tools, and one that is missing is named", async () => {
    const reader = (name) => plainTool(name, (_, { secret }) => secret("API_KEY"));
    const { tools } = await loadPlugin(pluginOf([reader("own")]), { env: {} });
    const { error } = await withTools({}, {}, { tools: [...tools, reader("other")] });
    expect((await error("own", {})).message).toMatch(
      /^The plugin "p" needs the environment variable API_KEY, which is not set/,
    );
    expect((await error("other", {})).message).toContain("which its plugin does not declare");
  });
});

test.each([
  [{ hosts: ["*"] }, 'its hosts hold "*", which is not a host'],
  [{ hosts: ["api.test/v1"] }, "which is not a host"],
  [{ hosts: ({ url }) => [url] }, "its hosts hold undefined"],
  [{ hosts: "api.test" }, "its hosts must be a list"],
  [
    { secrets: [KEY] },
    /^its secrets must be the names of environment variables, not their values\.$/,
  ],
  [
    { secrets: ["API_KEY", "OTHER"], tools: () => Promise.reject(new Error(`No ${KEY}.`)) },
    /^No \[key\]\. \(Not set: OTHER\.\)$/,
  ],
])("a plugin with %o is refused", async (more, message) => {
  await expect(toolsOf([], more)).rejects.toThrow(message);
});

test("a tool that is an instance of a class keeps its methods and private fields", async () => {
  class Counter {
    #count = 0;
    execute() {
      return String(++this.#count);
    }
  }
  const { execute: _, ...rest } = plainTool("count");
  const { output } = await withTools(
    {},
    {},
    { tools: await toolsOf([Object.assign(new Counter(), rest)]) },
  );
  expect(await output("count", {})).toBe("1");
});

test("fields beside text draw one warning, and the call succeeds", async () => {
  const warnings = [];
  const tools = [plainTool("t", () => ({ text: "ok", id: 7, unset: undefined }))];
  const { output } = await withTools({}, {}, { tools, onWarning: (it) => warnings.push(it) });
  expect([await output("t", {}), await output("t", {})]).toEqual(["ok", "ok"]);
  expect(warnings).toEqual([expect.stringMatching(/^t returned "id" beside "text".*"data"/)]);
});
