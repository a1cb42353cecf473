import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Profile } from "../../sandbox.js";
import { type Backend, NoSandbox } from "../backend.js";
import { openSandboxRuntime } from "./confiner.js";
import { borrowManager, PACKAGE } from "./manager.js";
import { wrap } from "./wrap.js";

/** Offline, so that a profile with every kind of rule has to compile. */
const TRIAL: Profile = {
  workspaceDir: "/",
  stateDir: undefined,
  readable: [],
  writable: [],
  readOnly: [],
  hidden: [],
  network: "off",
  allowUnixSockets: false,
  env: {},
};

export async function probeSandboxRuntime(): Promise<Backend> {
  try {
    const { manager, giveBack } = await borrowManager();
    try {
      const wrapped = await wrap(manager, ["true"], {
        profile: TRIAL,
        mounts: [],
        socketFolders: [],
      });
      await promisify(execFile)("/bin/sh", ["-c", wrapped], { cwd: "/", timeout: 10_000 });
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
  return {
    name: "sandbox-runtime",
    pathInside: (path) => path,
    keeperPrefix: () => [],
    open: openSandboxRuntime,
  };
}
