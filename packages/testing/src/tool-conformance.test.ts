import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createReadFile } from "@yantra/tool-read-file";
import { createShellExec } from "@yantra/tool-shell-exec";
import { expect, test } from "vitest";
import { plainTool } from "#support/tools";
import { assertToolConforms, createTestWorkspace } from "./index.js";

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

const posts = () => [{ kind: "net", url: "https://example.com", method: "POST" }];

test.each([
  [{ name: "has.dot" }, "a name is 1 to 64"],
  [{ description: " " }, "description is empty"],
  [{ parameters: { type: "object", properties: { a: { type: "text" } } } }, "unknown type"],
  [{ safetyTier: "read_only", effects: posts }, "a read_only tool should not have the effect"],
  [{ effects: () => [{ kind: "exec", command: "ls" }] }, "a side_effecting tool should not"],
  [{ execute: (_, ctx) => ctx.files.readText("a") }, "was not granted read"],
  [{ execute: () => setTimeout(2000, "ok") }, "after it was cancelled"],
])("a tool with %o does not", async (fault, message) => {
  const tool = plainTool("faulty", () => "ok", fault);
  await expect(assertToolConforms(tool, { files: { a: "" }, inputs: [{}] })).rejects.toThrow(
    message,
  );
});
