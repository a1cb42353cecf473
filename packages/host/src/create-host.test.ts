import * as fs from "node:fs";
import { createHost } from "@yantra/host";
import { createRegistry } from "@yantra/registry";
import { createShellExec } from "@yantra/tool-shell-exec";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { needSandbox } from "#support/sandbox";
import { plainTool, withTools } from "#support/tools";
import { inStartingTurn } from "./processes/session-sandbox.js";
import { createScope } from "./scope.js";

const reading = { effects: () => [{ kind: "read", path: "." }] };

test("a search runs Yantra's own ripgrep, whatever program the tool names", async () => {
  const search = async ({ ripgrep }, { files }) =>
    JSON.stringify(await files.search(".", { ripgrep, pattern: "x", limit: 9, timeLimitMs: 9000 }));
  const { outside, output } = await withTools(
    { a: "x" },
    {},
    { tools: [plainTool("search", search, reading)] },
  );
  fs.writeFileSync(`${outside}/program`, `#!/bin/sh\n: > ${outside}/ran\n`, { mode: 0o755 });
  expect(JSON.parse(await output("search", { ripgrep: `${outside}/program` })).lines).toMatchObject(
    [{ path: "a" }],
  );
  expect(fs.existsSync(`${outside}/ran`)).toBe(false);
});

test("a folder that a call has just made can be searched in the same call", async () => {
  async function make(_, { files }) {
    await files.write("new/a", "x");
    return (await files.glob("new", { pattern: "*", limit: 9, timeLimitMs: 9000 })).paths.join();
  }
  const effects = () => ["read", "write"].map((kind) => ({ kind, path: "new" }));
  expect(
    await (await withTools({}, {}, { tools: [plainTool("make", make, { effects })] })).output(
      "make",
    ),
  ).toBe("new/a");
});

test.for([
  ["write_file", { path: "d/a", content: "" }],
  ["read_file", { path: "a" }],
  ["list_files", { path: "." }],
  ["glob", { pattern: "*" }],
  ["grep", { pattern: "a" }],
  ["shell_exec", { command: "ls" }],
])(
  "%s says that the workspace has been moved, and does not make it again",
  async ([name, input]) => {
    const { root, ws, output, error } = await withTools({ a: "a" }, {}, { onWarning() {} });
    await output(name, input);
    fs.renameSync(ws, `${root}/moved`);
    expect((await error(name, input)).message).toContain("has been moved or deleted");
    expect(fs.existsSync(ws)).toBe(false);
    fs.renameSync(`${root}/moved`, ws);
    await output(name, input);
  },
);

test("a state folder that cannot be written is named, with the way out", async (context) => {
  await needSandbox(context);
  const { ws, outside } = makeFolders();
  const registry = createRegistry({
    workspace: ws,
    host: createHost({ stateDir: `${outside}/secret.txt/state` }),
  });
  onTestFinished(registry.close);
  registry.register(createShellExec());
  expect((await registry.execute("shell_exec", { command: "ls" })).error.message).toMatch(
    /secret.txt\/state.*cannot be written.*XDG_STATE_HOME/,
  );
});

test("sandboxes start a few at a time, and a call that ends leaves the line", async () => {
  const scopes = Array.from({ length: 20 }, () => createScope({}, {}));
  let letGo;
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  const start = vi.fn(() => held);
  const turns = scopes.map((scope) => inStartingTurn(scope, start));
  const refused = expect(turns.at(-1)).rejects.toMatchObject({ code: "cancelled" });
  await scopes.at(-1).close();
  await refused;
  await vi.waitFor(() => expect(start).toHaveBeenCalled());
  expect(start.mock.calls.length).toBeLessThanOrEqual(8);
  letGo();
  await Promise.allSettled(turns);
  expect(start).toHaveBeenCalledTimes(19);
});
