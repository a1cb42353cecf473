import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { plainTool } from "#support/tools";
import { createRegistry } from "./create-registry.js";

test("a stand-in runs only for a tool that is on offer, and has that tool's name and tier", async () => {
  const registry = createRegistry({ workspace: makeFolders().ws });
  const tool = {
    ...plainTool(),
    name: "own",
    safetyTier: "read_only",
    execute: () => "registered",
  };
  const standIn = { ...tool, execute: () => "stood in" };
  registry.register(tool);
  const outcome = async (view, other) => {
    const { output, error } = await view.execute("own", {}, { standIn: other });
    return output ?? error.code;
  };
  expect(await outcome(registry, standIn)).toBe("stood in");
  expect(await outcome(registry, undefined)).toBe("registered");
  expect(await outcome(registry.subset([]), standIn)).toBe("denied");
  expect(await outcome(registry, { ...standIn, safetyTier: "side_effecting" })).toBe("failed");
  expect(await outcome(registry, { ...standIn, name: "another" })).toBe("failed");
});
