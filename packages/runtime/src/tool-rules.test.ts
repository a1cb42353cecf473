import { loadConfig } from "@yantra/config";
import { resultText } from "@yantra/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT } from "#support/cli";
import { makeFolders, writeFiles } from "#support/folders";
import { serve } from "#support/servers";
import { parentTool, plainTool, withTools } from "#support/tools";
import { withPrefix } from "../../mcp/src/prefix.js";
import { instructionsFor } from "./agent/instructions.js";
import { createRuntime } from "./index.js";

const FIXTURE = { command: process.execPath, args: [`${CHECKOUT}test/support/mcp-fixture.js`] };
const quiet = plainTool("quiet", () => "ran", { safetyTier: "read_only" });
const relay = parentTool("relay", async ({ name }, { tools }) =>
  resultText(await tools.execute(name, {})),
);

/** `asked` has each question, to which the answer is `answer`. */
async function withRules(config, answer = true, { files = { a: "1" }, ...options } = {}) {
  const asked = [];
  const approve = (request) => asked.push(request) && answer;
  return {
    asked,
    ...(await withTools(files, config, { tools: [quiet, relay], approve, ...options })),
  };
}

async function started(config, options = {}) {
  const runtime = await createRuntime({ workspace: makeFolders().ws, config, ...options });
  onTestFinished(runtime.close);
  return runtime;
}

test.each(["strict", "read-only", "autonomous"])(
  "ask and deny hold under the %s profile",
  async (profile) => {
    const tools = { ask: ["qu*", "read_file", "glob"], deny: ["gl*b"] };
    const { registry, asked, output, error } = await withRules({
      profile,
      tools,
      sandbox: { mode: "external" },
    });
    expect(await registry.execute("quiet", {}, { id: "call_1" })).toMatchObject({ output: "ran" });
    await output("read_file", { path: "a" });
    await output("list_files", { path: "." });
    expect(await error("glob", { pattern: "*" })).toEqual({
      code: "denied",
      message: expect.stringContaining('it matches "gl*b" in the setting tools.deny'),
    });
    expect(asked.map(({ id, decision }) => [id, decision.reason])).toEqual([
      ["call_1", 'The tool quiet matches "qu*" in tools.ask.'],
      [undefined, 'The tool read_file matches "read_file" in tools.ask.'],
    ]);
    expect(registry.schemas(["glob"])).toEqual([]);
  },
);

test("they hold for mounted tools, for child calls, and under a prefix", async () => {
  const config = { tools: { ask: ["x__*"], deny: ["x__die"] }, mcp: { servers: { x: FIXTURE } } };
  const { registry, output } = await withRules(config, false);
  const served = withPrefix(registry, "y_");
  for (const [name, setting] of [
    ["x__env", "tools.ask"],
    ["x__die", "tools.deny"],
  ]) {
    const refusal = new RegExp(`^denied: .*${setting}`);
    expect(await output("relay", { name })).toMatch(refusal);
    expect(resultText(await served.execute(`y_${name}`, {}))).toMatch(refusal);
  }
});

test("an approval for the session covers a tool with no effects, or else the same effects", async () => {
  const { registry, asked, output } = await withRules(
    { tools: { ask: ["quiet", "write_file"] } },
    "session",
  );
  for (const n of [1, 2]) await output("quiet", { n });
  for (const path of ["b", "b", "c"]) await output("write_file", { path, content: "" });
  await registry.execute("quiet", {}, { sessionId: "other" });
  expect(asked.map(({ tool, input }) => input.path ?? tool.name)).toEqual([
    "quiet",
    "b",
    "c",
    "quiet",
  ]);
});

test("an approval for the session by name covers no call that another rule asks about", async () => {
  const policy = {
    checkExecution: ({ input }) =>
      input.n > 1 ? { verdict: "ask", rule: "large", reason: "It is large." } : undefined,
  };
  const { asked, output } = await withRules({ tools: { ask: ["quiet"] } }, "session", { policy });
  for (const n of [1, 2]) await output("quiet", { n });
  expect(asked.map(({ decision }) => decision.rule)).toEqual(["tools.ask", "large"]);
});

test("a yes to the tool is no yes to a file that needs its own, and lets a redirect through", async () => {
  const target = await serve();
  const site = await serve((_, response) =>
    response.writeHead(302, { location: target.url }).end(),
  );
  const policy = {
    paths: { ask: ["private"] },
    hosts: { allow_private: [site.host, target.host] },
  };
  const files = { a: "word 1", private: "word 2" };
  const { asked, output } = await withRules({ tools: { ask: ["*"] }, policy }, true, { files });
  const found = await output("grep", { pattern: "word" });
  expect([found.includes("word 1"), found.includes("word 2")]).toEqual([true, false]);
  expect(await output("web_fetch", { url: site.url })).toContain("ok");
  expect(asked).toHaveLength(2);
});

test("asking about read_file does not keep AGENTS.md from the agent", async () => {
  const { ws, registry } = await withRules({ tools: { ask: ["*"] } }, true, {
    files: { "AGENTS.md": "Use tabs." },
  });
  expect(await instructionsFor(ws, (await started({})).settings, registry)).toContain("Use tabs.");
});

test("a workspace's lists need no trust, and only add to the user's", async () => {
  const { root, ws } = makeFolders({ "yantra.toml": '[tools]\nask = []\ndeny = ["grep"]' });
  writeFiles(root, { "yantra/config.toml": '[tools]\nask = ["web_fetch"]\ndeny = ["glob"]' });
  vi.stubEnv("XDG_CONFIG_HOME", root);
  const { settings } = await loadConfig({ workspace: ws });
  expect(settings.tools).toMatchObject({ ask: ["web_fetch"], deny: ["glob", "grep"] });
});

test("an entry that matches no tool draws a warning, once the servers are up", async () => {
  const config = {
    tools: { ask: ["yantra_grep", "x__env"], deny: ["zzz*", "glob"] },
    mcp: { servers: { x: FIXTURE } },
  };
  const expected = [
    '"yantra_grep" in tools.ask matches no tool. Did you mean "grep"?',
    '"zzz*" in tools.deny matches no tool. `yantra tools` lists their names.',
  ];
  expect((await started(config)).warnings).toEqual(expected);
  const later = [];
  const { warnings } = await started(config, {
    mountsInBackground: true,
    onWarning: (it) => later.push(it),
  });
  await vi.waitFor(() => expect([...warnings, ...later]).toEqual(expected), 30_000);
});
