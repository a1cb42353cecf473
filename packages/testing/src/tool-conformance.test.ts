import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createReadFile } from "@yantra/tool-read-file";
import { createShellExec } from "@yantra/tool-shell-exec";
import { expect, test } from "vitest";
import { serve } from "#support/servers";
import { plainTool } from "#support/tools";
import { assertToolConforms, createTestWorkspace, loadPlugin } from "./index.js";

test("a workspace runs calls under the policy, and is gone once closed", async () => {
  const workspace = createTestWorkspace({
    files: { "a/b": "x", "../out": "y" },
    tools: [createReadFile()],
  });
  expect(await workspace.output("read_file", { path: "a/b" })).toBe("     1\tx\n");
  await expect(workspace.output("read_file", { path: "../out" })).rejects.toThrow(/^denied: /);
  await workspace.close();
  expect(existsSync(workspace.dir)).toBe(false);
});

test("sound tools conform", async () => {
  await assertToolConforms(createReadFile(), { files: { a: "" }, inputs: [{ path: "a" }] });
  await assertToolConforms(createShellExec(), { inputs: [{ command: "sleep 1.5" }] });
  const patient = plainTool("patient", (_, { signal }) => setTimeout(1500, "ok", { signal }));
  await assertToolConforms(patient, { inputs: [{}] });
});

const EFFECTS = [
  { kind: "read", path: "a" },
  { kind: "write", path: "a" },
  { kind: "exec", command: "ls" },
  { kind: "net", url: "https://example.com/graphql", method: "GET" },
  { kind: "net", url: "https://example.com/graphql", method: "POST" },
  { kind: "use", service: "db", access: "read" },
  { kind: "use", service: "db", access: "write" },
];

test("the check and the registry agree on each tier and effect", async () => {
  const refused = [];
  for (const safetyTier of ["read_only", "side_effecting", "privileged"]) {
    for (const effect of EFFECTS) {
      const tool = plainTool("t", () => "ok", { safetyTier, effects: () => [effect] });
      const workspace = createTestWorkspace({ tools: [tool] });
      const { ok } = await workspace.call("t", {}).finally(workspace.close);
      const conforms = await assertToolConforms(tool, { inputs: [{}] }).then(
        () => true,
        () => false,
      );
      expect(conforms, `${safetyTier} ${JSON.stringify(effect)}`).toBe(ok);
      if (!ok) refused.push([safetyTier, effect.kind]);
    }
  }
  expect(refused).toEqual([["read_only", "write"]]);
});

test("a plugin's tool is checked with its hosts and secrets", async () => {
  const api = await serve();
  const url = `${api.url}/graphql`;
  const query = plainTool(
    "query",
    async (_, { net, secret }) =>
      String((await net.request({ url, method: "POST", body: secret("API_KEY") })).status),
    { safetyTier: "read_only", effects: () => [{ kind: "net", url, method: "POST" }] },
  );
  const plugin = {
    apiVersion: 1,
    name: "p",
    hosts: [url],
    secrets: ["API_KEY"],
    tools: () => [query],
  };
  const { tools } = await loadPlugin(plugin, { env: { API_KEY: "made-up-key" } });
  await assertToolConforms(tools[0], { inputs: [{}] });
  expect(api.seen.requests[0].body).toBe("made-up-key");
  await expect(assertToolConforms(query, { inputs: [{}] })).rejects.toThrow("hosts.private");
});

const writes = () => [{ kind: "write", path: "a" }];

test.each([
  [{ name: "has.dot" }, "a name is 1 to 64"],
  [{ description: " " }, "description is empty"],
  [{ parameters: { type: "object", properties: { a: { type: "text" } } } }, "unknown type"],
  [{ safetyTier: "read_only", effects: writes }, "is read_only, yet declares a write"],
  [{ execute: () => ({ text: "ok", id: 7 }) }, /returned "id" beside "text".*in "data"/],
  [{ execute: () => ({ text: "ok", data: 7n }) }, "its data is not JSON"],
  [{ execute: (_, ctx) => ctx.files.readText("a") }, "was not granted read"],
  [{ execute: () => setTimeout(2000, "ok") }, "after it was cancelled"],
])("a tool with %o does not", async (fault, message) => {
  const tool = plainTool("faulty", () => "ok", fault);
  await expect(assertToolConforms(tool, { files: { a: "" }, inputs: [{}] })).rejects.toThrow(
    message,
  );
});
