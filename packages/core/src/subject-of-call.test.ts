import { expect, test } from "vitest";
import { subjectOfCall } from "./subject-of-call.js";

test.each([
  ["shell_exec", { command: "ls", id: "x" }, [], "ls"],
  ["grep", { pattern: "TODO", path: "src" }, [], "TODO src"],
  ["write_file", { path: "a", content: "text" }, ["a"], "a"],
  ["memory_save", { content: "Use tabs" }, [], "Use tabs"],
  ["run_script", { code: "\n  return\n  1" }, ["a"], "return 1"],
  ["apply_patch", { patch: "*** Begin" }, ["a", "b"], "a b"],
  ["apply_patch", { patch: "*** Begin" }, [], '{"patch":"*** Begin"}'],
  ["draft_apply", { draft: "fix" }, ["a"], "fix: a"],
  ["undo", {}, ["a"], "a"],
  ["tickets_get", { id: 7 }, [], '{"id":7}'],
  ["broken", null, [], "null"],
])("%s %j, which changed %j, is about %j", (tool, input, changed, subject) => {
  expect(subjectOfCall({ tool, input, changed })).toBe(subject);
});
