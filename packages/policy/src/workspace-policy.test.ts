import { expect, test } from "vitest";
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
