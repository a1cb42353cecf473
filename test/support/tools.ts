import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";

/** The built-in tools under the real pipeline, in a temporary workspace. */
export async function withTools(files = {}, config = {}, options = {}) {
  const folders = makeFolders(files);
  const { registry, journal, close } = await createRuntime({
    workspace: folders.ws,
    config,
    ...options,
  });
  onTestFinished(close);
  return {
    ...folders,
    registry,
    journal,
    async output(name, input) {
      const result = await registry.execute(name, input);
      expect(result.error).toBeUndefined();
      return result.output;
    },
    async error(name, input) {
      const result = await registry.execute(name, input);
      expect(result.output).toBeUndefined();
      return result.error;
    },
  };
}

/** A tool written by hand, with no import. */
export function plainTool(name, execute, more = {}) {
  return {
    apiVersion: 1,
    name,
    description: "A test tool.",
    parameters: { type: "object" },
    safetyTier: "side_effecting",
    timeoutMs: 30_000,
    execute,
    ...more,
  };
}

/** A tool that calls tools. */
export function parentTool(name, execute, more = {}) {
  return plainTool(name, execute, { effects: () => [{ kind: "use", service: "tools" }], ...more });
}
