import { createHost } from "@yantra/host";
import { createRegistry } from "@yantra/registry";
import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished, test } from "vitest";
import { withCli } from "#support/cli";
import { makeFolders } from "#support/folders";

test("on native Windows the library names WSL, before it looks at any setting", async () => {
  const { ws: workspace } = makeFolders();
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  expect(() => createHost()).toThrow("WSL");
  expect(() => createRegistry({ workspace })).toThrow("WSL");
  await expect(createRuntime({ workspace, config: { profile: "none" } })).rejects.toThrow("WSL");
});

test.for(["init", "doctor", "tools"])(
  "on native Windows `yantra %s` only names WSL",
  async (name) => {
    const { yantra, ws } = withCli({
      "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });',
    });
    expect(await yantra([name], { node: ["--require", `${ws}/windows.cjs`] })).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^.*native Windows.*WSL.*\n$/),
    });
  },
);
