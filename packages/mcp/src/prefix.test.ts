import { defineTool, resultText, schema } from "@yantra/core";
import { expect, test } from "vitest";
import { withTools } from "#support/tools";
import { withPrefix } from "./prefix.js";
import { toMcpTool } from "./translate.js";

async function prefixed(files = {}, config = {}, prefix = "y_") {
  const { registry } = await withTools(files, config);
  const served = withPrefix(registry, prefix);
  const call = async (name, input = {}) => resultText(await served.execute(name, input));
  return { registry, served, call };
}

const saying = (name, description = "") =>
  defineTool({
    name,
    description,
    safetyTier: "read_only",
    timeoutMs: 5000,
    input: schema(),
    execute: () => name,
  });

test("no declaration names a tool without the prefix", async () => {
  const { registry, served } = await prefixed();
  const names = registry.tools().map(({ name }) => name);
  const bare = new RegExp(`\\b(${names.filter((it) => it.includes("_")).join("|")})\\b`);
  expect(served.tools().map(({ name }) => name)).toEqual(names.map((name) => `y_${name}`));
  const sent = JSON.stringify(served.tools().map(toMcpTool));
  expect(sent).toContain("see y_shell_process");
  expect(sent).not.toMatch(bare);
  expect(JSON.stringify(registry.tools())).toContain("see shell_process");
});

test("a mounted server's description keeps its own tools' names", async () => {
  const { registry, served } = await prefixed();
  registry.register(saying("fs__stat", "Before read_file."));
  expect(served.tools().at(-1).description).toBe("Before read_file.");
});

test("a name that is not on offer is answered with names that are", async () => {
  const { call, served } = await prefixed({}, { profile: "read-only" });
  const names = served.tools().map(({ name }) => name);
  const list = `Available tools: ${names.join(", ")}.`;
  expect(await call("y_read_fil")).toBe(
    `unknown_tool: There is no tool named "y_read_fil". Did you mean "y_read_file"? ${list}`,
  );
  expect(await call("y_ls")).toContain('Use "y_list_files"');
  expect((await call("y_write_file")).slice(-list.length)).toBe(list);
});

test("a file's text stays as it is, and a refusal gains the names of the tools in it", async () => {
  const { call } = await prefixed({ a: "use shell_process\n" });
  expect(await call("y_read_file", { path: "a" })).toBe("     1\tuse shell_process\n");
  expect(await call("y_edit_file", { path: "a", old_text: "", new_text: "b" })).toMatch(
    /use write_file\..*\nnote: here the tool write_file is named y_write_file\.\n?$/s,
  );
  expect(await call("y_read_file", { path: "src/write_file.ts" })).not.toContain("y_write_file");
});

test("names that the prefix makes too long are shortened, and stay apart", async () => {
  const { registry, served, call } = await prefixed();
  const long = ["a", "b"].map((end) => end.padStart(64, "x"));
  for (const name of long) registry.register(saying(name));
  const names = served
    .tools()
    .slice(-2)
    .map(({ name }) => name);
  expect(names).toEqual(Array(2).fill(expect.stringMatching(/^y_\w{62}$/)));
  expect(await Promise.all(names.map((name) => call(name)))).toEqual(long);
});

test("a prefix that a tool's own name starts with is taken off only once", async () => {
  const { call } = await prefixed({ a: "1" }, {}, "read_");
  expect(await call("read_read_file", { path: "a" })).toBe("     1\t1\n");
});

test("a script is told the tools' own names, and uses those", async () => {
  const { served, call } = await prefixed({}, { tools: { script: { enabled: true } } });
  const { description } = served.tools().find(({ name }) => name === "y_run_script");
  expect(description).toMatch(/ read_file .*has no prefix/);
  const answer = await call("y_run_script", { code: "await tools.y_read_file({})" });
  expect(answer).toMatch(/Available tools: read_file/);
  expect(answer).not.toContain("is named y_");
});
