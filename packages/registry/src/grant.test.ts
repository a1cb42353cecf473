import { existsSync } from "node:fs";
import { createWorkspacePolicy } from "@yantra/policy";
import { createReadFile } from "@yantra/tool-read-file";
import { expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { serve } from "#support/servers";
import { plainTool, withTools } from "#support/tools";
import { createRegistry } from "./index.js";

const files = { "docs/a": "A", "docs/key.pem": "K", "docs/asked": "Q", "docs-2/b": "B" };
const paths = { deny: ["*.pem"], ask: ["asked"] };
const readDocs = [{ kind: "read", path: "docs" }];

test.each([
  [readDocs, (ctx) => ctx.files.readText("docs/a"), /^A$/],
  [readDocs, (ctx) => ctx.files.readText("docs-2/b"), /undeclared_effect/],
  [readDocs, (ctx) => ctx.files.write("docs/a", ""), /undeclared_effect/],
  [readDocs, (ctx) => ctx.files.readText("docs/key.pem"), /paths\.deny/],
  [readDocs, (ctx) => ctx.files.readText("docs/asked"), /needs approval/],
  [undefined, (ctx) => ctx.files.readText("docs/a"), /undeclared_effect/],
  [[{ kind: "exec", command: "ls" }], (ctx) => ctx.processes.run("ls -l"), /undeclared_effect/],
  [[{ kind: "launch" }], () => "ran", /unknown_effect/],
  [[{ kind: "read" }], () => "ran", /unknown_effect/],
])("with the effects %j, %s gives %s", async (effects, act, expected) => {
  const { registry } = await withTools(files, { policy: { paths } }, { approve: () => true });
  registry.register(
    plainTool("t", (_input, ctx) => act(ctx), { effects: effects && (() => effects) }),
  );
  const result = await registry.execute("t");
  expect(result.output ?? result.error.message).toMatch(expected);
});

test("a URL covers the paths below it, with that method", async () => {
  const { url, host, seen } = await serve();
  const { registry } = await withTools({}, { policy: { hosts: { allow_private: [host] } } });
  const execute = async ({ path, method }, { net }) =>
    String((await net.request({ url: url + path, method })).status);
  registry.register(
    plainTool("t", execute, { effects: () => [{ kind: "net", url: `${url}/api`, method: "get" }] }),
  );
  const inputs = [
    { path: "/api/a?b" },
    { path: "/api-2" },
    { path: "/api/../x" },
    { path: "/api", method: "PUT" },
  ];
  const results = await registry.executeAll(inputs.map((input) => ({ name: "t", input })));
  expect(results.map((it) => it.output ?? it.error.code)).toEqual([
    "200",
    "denied",
    "denied",
    "denied",
  ]);
  expect(seen.requests).toHaveLength(1);
});

function reader(policy) {
  const registry = createRegistry({ workspace: makeFolders(files).ws, policy });
  registry.register(createReadFile());
  return registry;
}

test("an own policy sees the call once, and cannot lift the default's denial", async () => {
  const checkExecution = vi.fn(() => ({ verdict: "allow", rule: "mine", reason: "" }));
  const registry = reader({ checkExecution });
  expect((await registry.execute("read_file", { path: "docs/a", limit: "1" })).ok).toBe(true);
  expect(checkExecution.mock.calls).toMatchObject([
    [
      {
        tool: { name: "read_file" },
        input: { limit: 1 },
        effects: [{ kind: "read", path: "docs/a" }],
      },
    ],
  ]);
  expect((await registry.execute("read_file", { path: "../ws-other/secret.txt" })).error.code).toBe(
    "denied",
  );
});

test("a configured workspace policy takes the default's place", async () => {
  const registry = reader(createWorkspacePolicy({ paths: { extraRoots: ["../ws-other"] } }));
  expect((await registry.execute("read_file", { path: "../ws-other/secret.txt" })).ok).toBe(true);
});

test.each([
  [() => undefined, "allow"],
  [() => ({ verdict: "ask", rule: "mine", reason: "" }), "ask"],
  [() => Promise.reject(new Error("down")), "deny"],
  [() => false, "deny"],
  [() => ({ verdict: "yes" }), "deny"],
])("a policy that does %s gives %s", async (checkExecution, verdict) => {
  expect((await reader({ checkExecution }).check("read_file", { path: "docs/a" })).verdict).toBe(
    verdict,
  );
});

test.each([
  [() => true, undefined],
  [() => false, /Approval was refused/],
  [() => "yes", /Approval was refused/],
  [() => Promise.reject(new Error("no screen")), /no screen/],
  [undefined, /policy\.paths\.ask.*needs approval/],
])("ask, with the approver %s", async (approve, refusal) => {
  const { ws, registry } = await withTools({}, { policy: { paths } }, { approve });
  const { error } = await registry.execute("write_file", { path: "asked", content: "" });
  expect(error).toEqual(refusal && { code: "denied", message: expect.stringMatching(refusal) });
  expect(existsSync(`${ws}/asked`)).toBe(!refusal);
});

test("a call can be cancelled while it awaits approval", async () => {
  const abort = new AbortController();
  const approve = () => new Promise(() => abort.abort());
  const { registry } = await withTools(files, { policy: { paths } }, { approve });
  const result = await registry.execute(
    "read_file",
    { path: "docs/asked" },
    { signal: abort.signal },
  );
  expect(result.error.code).toBe("cancelled");
});

test("a call is judged when its turn comes", async () => {
  const { registry } = await withTools();
  const [link, read] = await registry.executeAll([
    { name: "shell_exec", input: { command: "ln -s ../ws-other out" } },
    { name: "read_file", input: { path: "out/secret.txt" } },
  ]);
  expect(link.output).toMatch(/^exit_code: 0/);
  expect(read.error.message).toContain("through a link");
});

test("a read_only tool may not declare a write", async () => {
  const { registry } = await withTools();
  registry.register(
    plainTool("t", String, {
      safetyTier: "read_only",
      effects: () => [{ kind: "write", path: "f" }],
    }),
  );
  expect(await registry.check("t")).toMatchObject({ verdict: "deny", rule: "wrong_tier" });
});
