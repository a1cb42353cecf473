import { createRegistry } from "@yantra/registry";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { plainTool } from "#support/tools";
import { createFindTools } from "./find-tools.js";

const DEFERRED = {
  git__createPullRequest: "Opens a pull request on a repository.",
  git__list_issues: "Lists a repository's issues, with who has made each request.",
  "chat__post-message": "Sends a message to a channel. Ends a */ comment.",
  db__get_configuration: "Reads the database's settings.",
};

function withDeferred(deferred = DEFERRED) {
  const registry = createRegistry({ workspace: makeFolders().ws });
  registry.register(createFindTools({ topics: ["git", "chat"] }));
  registry.register(plainTool("send_message", () => ""));
  for (const [name, description] of Object.entries(deferred))
    registry.register(plainTool(name, () => name, { description, deferred: true }));
  const find = (query, view = registry) =>
    view.execute("find_tools", { query }, { withData: true });
  return {
    registry,
    find,
    names: async (...args) => (await find(...args)).data.tools.map((it) => it.name),
  };
}

test.each([
  ["create pull requests", ["git__createPullRequest"]],
  ["how do I send messages?", ["chat__post-message"]],
  ["config", ["db__get_configuration"]],
  ["db__get_configuration, git__list_issues", ["git__list_issues", "db__get_configuration"]],
  ["weather", []],
  ["", Object.keys(DEFERRED)],
])("the query %j finds %j", async (query, names) => {
  expect(await withDeferred().names(query)).toEqual(names);
});

test("a match is declared as a script calls it, and lesser ones are named", async () => {
  const { find } = withDeferred();
  expect((await find("message")).output).toBe(
    "/** Sends a message to a channel. Ends a *\\/ comment. */\n" +
      'tools["chat__post-message"](input: { [key: string]: unknown }): Promise<{ output: string; data?: unknown }>',
  );
  expect((await find("create pull request")).output).toMatch(
    /\nOther matches.*: git__list_issues$/,
  );
  expect((await find("weather")).output).toContain("None of the 4 tools matches");
  expect((await withDeferred({}).find("x")).output).toContain("no tools beyond");
});

test("a deferred tool is in no list for a model, but can be called", async () => {
  const { registry } = withDeferred();
  const lists = [registry.tools(), registry.schemas()];
  for (const list of lists)
    expect(list.map((it) => it.name)).toEqual(["find_tools", "send_message"]);
  expect((await registry.execute("git__list_issues")).output).toBe("git__list_issues");
  expect((await registry.execute("git__list_isues")).error.message).toMatch(
    /Did you mean "git__list_issues"\? Available tools: find_tools, send_message\.$/,
  );
});

test("it finds only what its caller may call, and tools that come later", async () => {
  const { registry, names } = withDeferred();
  expect(await names("repository", registry.subset(["find_tools", "git__list_issues"]))).toEqual([
    "git__list_issues",
  ]);
  expect(await names("weather")).toEqual([]);
  registry.register(plainTool("get_weather", () => "", { deferred: true }));
  expect(await names("weather")).toEqual(["get_weather"]);
});
