import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Backend, NoSandbox } from "../backend.js";
import { openSandboxRuntime } from "./confiner.js";
import { borrowManager, PACKAGE } from "./manager.js";

export async function probeSandboxRuntime(): Promise<Backend> {
  try {
    const { manager, giveBack } = await borrowManager();
    try {
      await promisify(execFile)("/bin/sh", ["-c", await manager.wrapWithSandbox("true")], {
        timeout: 10_000,
      });
      manager.cleanupAfterCommand();
    } finally {
      await giveBack();
    }
  } catch (error) {
    if (error instanceof NoSandbox) throw error;
    throw new NoSandbox(
      `${PACKAGE} does not work here: ${String(Object(error).stderr || error).trim()}`,
    );
  }
  return { name: "sandbox-runtime", keeperPrefix: () => [], open: openSandboxRuntime };
}
