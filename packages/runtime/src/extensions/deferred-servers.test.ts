import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { EVERYTHING, scripted, withMounts } from "#support/mounts";

const SCRIPTS = { tools: { script: { enabled: true } } };
const namesIn = ({ registry }) => registry.schemas().map(({ name }) => name);

test("a deferred server costs no declaration, and its tools are found and called from a script", async () => {
  const demo = { command: process.execPath, args: [EVERYTHING], defer: true };
  const runtime = await withMounts({ demo, plain: scripted().table }, { config: SCRIPTS });
  expect(runtime.names()).toEqual(["plain__go"]);
  expect(runtime.registry.schemas(["find_tools"])[0].description).toContain("for demo.");

  const { output } = await runtime.call("find_tools", { query: "structured content" });
  expect(output).toMatch(
    /tools\["demo__get-structured-content"\]\(input: \{\n {2}location: "New York" \|/,
  );
  expect(output).toMatch(/data: \{\n {2}temperature: number;/);
  const code = `const { data } = await tools["demo__get-structured-content"]({ location: "Chicago" });
    return typeof data.temperature`;
  expect((await runtime.call("run_script", { code })).output).toBe("number");
  const { notCovered } = (await runtime.journal.log()).at(-1);
  expect(notCovered).toEqual(["changes to the service mcp:demo"]);
});

test("with scripts off, its tools are declared as usual, and a warning says why", async () => {
  const runtime = await withMounts({ s: { ...scripted().table, defer: true } });
  expect(runtime.names()).toEqual(["s__go"]);
  expect(namesIn(runtime)).not.toContain("find_tools");
  expect(runtime.warnings).toEqual([expect.stringContaining("s.defer needs tools.script.enabled")]);
});

test.each([
  [["s__go"], ["s__go"]],
  [
    ["s__go", "run_script", "find_tools"],
    ["run_script", "find_tools"],
  ],
])("an agent with the tools %j is told of %j", async (tools, declared) => {
  const config = { ...SCRIPTS, agents: { a: { tools } } };
  const runtime = await withMounts(
    { s: { ...scripted().table, defer: true } },
    { config, agent: "a" },
  );
  expect(namesIn(runtime)).toEqual(declared);
});

test("tools.ask and tools.deny know of deferred tools", async () => {
  const demo = { command: process.execPath, args: [EVERYTHING], defer: true };
  const tools = { ...SCRIPTS.tools, ask: ["demo__echo"], deny: ["demo__get-sum"] };
  const { call, warnings } = await withMounts({ demo }, { config: { tools } });
  expect(warnings).toEqual([expect.stringContaining("runs only as an MCP task")]);
  expect((await call("find_tools", { query: "sum of two numbers" })).output).not.toContain(
    "get-sum",
  );
  for (const [name, setting] of [
    ["demo__echo", "tools.ask"],
    ["demo__get-sum", "tools.deny"],
  ]) {
    const code = `await tools["${name}"]({ message: "hi" })`;
    expect((await call("run_script", { code })).error.message).toContain(setting);
  }
});

test("a plugin's deferred tool is found too", async () => {
  const { ws } = makeFolders({
    "p.mjs": `export default { apiVersion: 1, name: "p", tools: () => [{
      apiVersion: 1, name: "tide_times", description: "Get the tides.", parameters: { type: "object" },
      safetyTier: "read_only", timeoutMs: 1000, deferred: true, execute: () => "High" }] };`,
  });
  const runtime = await withMounts({}, { config: { ...SCRIPTS, plugins: [`${ws}/p.mjs`] } });
  expect(namesIn(runtime)).not.toContain("tide_times");
  expect((await runtime.call("find_tools", { query: "tide" })).output).toContain("tide_times(");
});

test("a search and a script wait for a server that is still starting", async () => {
  const server = scripted({ isHeld: true });
  const { call, registry } = await withMounts(
    { s: { ...server.table, defer: true } },
    { config: SCRIPTS, mountsInBackground: true },
  );
  const code = "return (await tools.s__go({ a: 1 })).output";
  const results = [
    call("find_tools", { query: "go" }),
    registry.execute("run_script", { code }, { sessionId: "b" }),
  ];
  server.release();
  expect((await Promise.all(results)).map(({ output }) => output)).toEqual([
    expect.stringContaining("tools.s__go("),
    '{"a":1}',
  ]);
});
