import { expect, test } from "vitest";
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
