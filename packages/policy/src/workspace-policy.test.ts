import { createRegistry } from "@yantra/registry";
import { createShellExec } from "@yantra/tool-shell-exec";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { decide } from "#support/policy";
import { createWorkspacePolicy } from "./index.js";

test.each([
  [{ kind: "read", path: "a" }, "allow"],
  [{ kind: "write", path: "a" }, "deny"],
  [{ kind: "exec", command: "ls" }, "deny"],
  [{ kind: "net", url: "https://example.com", method: "GET" }, "allow"],
  [{ kind: "net", url: "https://example.com", method: "POST" }, "deny"],
  [{ kind: "use", service: "notes", access: "read" }, "allow"],
  [{ kind: "use", service: "notes", access: "write" }, "deny"],
])("when read-only, %j is %s", async (effect, verdict) => {
  expect((await decide(effect)).verdict).toBe("allow");
  expect((await decide(effect, { readOnly: true })).verdict).toBe(verdict);
});

test("an unknown kind of effect is denied", async () => {
  expect(await decide({ kind: "launch" })).toMatchObject({ verdict: "deny" });
});

test.each([
  [{ deny: ["a"] }, "deny is not one of readOnly, paths"],
  [{ paths: { read_only: ["a"] } }, "paths.read_only is not one of"],
  [{ shell: { deny: "git" } }, "shell.deny must be a list"],
  [{ shell: { allowOperators: "false" } }, "must be a boolean"],
])("the options %j throw", (options, message) => {
  expect(() => createWorkspacePolicy(options)).toThrow(message);
});

test.each([
  ["rm -r build && ./configure | tee /tmp/log; PATH=x $cmd", "allow"],
  ["f() { env sudo x; }; f", "deny"],
  ["echo $(git push)", "ask"],
  ["echo x > .env", "deny"],
  ["echo 'unclosed", "deny"],
])("under the autonomous profile, %s gets %s", async (command, verdict) => {
  const policy = createWorkspacePolicy({
    shell: { allowAny: true, dropDefaults: ["rm"], ask: ["git push"] },
    paths: { deny: [".env"] },
  });
  const registry = createRegistry({ workspace: makeFolders().ws, policy });
  registry.register(createShellExec());
  expect((await registry.check("shell_exec", { command })).verdict).toBe(verdict);
});
