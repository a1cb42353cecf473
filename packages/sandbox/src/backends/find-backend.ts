import { ToolError } from "@yantra/core";
import { builtFolder } from "../built-folder.js";
import type { Backend, BackendName, Guarantees } from "./backend.js";
import { BUBBLEWRAP } from "./bubblewrap/guarantees.js";
import { SANDBOX_RUNTIME } from "./sandbox-runtime/guarantees.js";

/**
 * Tries a back end by really running it. Rejects with a NoSandbox error if this machine lacks it, and with
 * another if Yantra itself is in no state to use it.
 */
export async function findBackend(
  choice: BackendName | "auto",
  workspaceDir: string,
): Promise<Backend> {
  if (process.versions.bun || process.versions.deno) {
    throw new ToolError(
      "failed",
      "The sandbox needs Node, and this program runs under another runtime. Run it with node or, " +
        'to run commands with no sandbox, set sandbox.mode to "off".',
    );
  }
  const usual = process.platform === "linux" ? "bubblewrap" : "sandbox-runtime";
  const backend =
    (choice === "auto" ? usual : choice) === "bubblewrap"
      ? await (await import("./bubblewrap/probe.js")).probeBubblewrap(workspaceDir)
      : await (await import("./sandbox-runtime/probe.js")).probeSandboxRuntime();
  builtFolder();
  return backend;
}

/** Tries a sandbox on this folder. Resolves to its name, or rejects with how to get one. */
export async function findSandbox(workspaceDir: string): Promise<string> {
  return (await findBackend("auto", workspaceDir)).name;
}

const GAPS: Readonly<Record<keyof Guarantees, string>> = {
  hidesAllElse: "commands can read the system's files outside users' folders",
  hasOwnLoopback: "commands can reach the user's own servers on loopback",
  endsEveryProcess: "a daemon can outlive its command",
  attributesConnections: "a connection is judged by the session that started a command last",
};

/** What the back end of this name does not guarantee, a phrase each. */
export function sandboxGaps(name: string): string[] {
  const guarantees = name === "bubblewrap" ? BUBBLEWRAP : SANDBOX_RUNTIME;
  return Object.entries(GAPS).flatMap(([key, gap]) =>
    guarantees[key as keyof Guarantees] ? [] : gap,
  );
}
