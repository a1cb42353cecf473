import type { Backend } from "./sandbox.js";

export type BackendChoice = "auto" | Backend["name"];

/** Tries a back end by really running it. Rejects with what is wrong, and how to mend it. */
export async function findBackend(choice: BackendChoice, workspaceDir: string): Promise<Backend> {
  const usual = process.platform === "linux" ? "bubblewrap" : "sandbox-runtime";
  return (choice === "auto" ? usual : choice) === "bubblewrap"
    ? (await import("./bubblewrap/probe.js")).probeBubblewrap(workspaceDir)
    : (await import("./sandbox-runtime.js")).probeSandboxRuntime();
}

/** Tries a sandbox on this folder. Resolves to its name, or rejects with how to get one. */
export async function findSandbox(workspaceDir: string): Promise<string> {
  return (await findBackend("auto", workspaceDir)).name;
}
