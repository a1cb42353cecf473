import { ToolError } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import { findShell, type Shell } from "@yantra/process/internal";
import type { Backend } from "@yantra/sandbox/internal";
import { ownPath } from "@yantra/workspace/internal";
import type { HostOptions } from "../host.js";

/** What a host finds out about this machine, once and only when it is first needed. */
export interface Machine {
  readonly options: HostOptions;
  shell(): Shell;
  /** Rejects with why there is none. */
  backend(workspaceDir: string): Promise<Backend>;
  /** By the mode: nothing where commands run unconfined, and a rejection where they may not. */
  backendToUse(workspaceDir: string): Promise<Backend | undefined>;
  warn(message: string): void;
}

export function createMachine(options: HostOptions): Machine {
  const { mode = "auto", backend: choice = "auto" } = options.sandbox ?? {};
  const warn = options.onWarning ?? processWarning;
  let shell: Shell | undefined;
  let found: Promise<Backend> | undefined;
  let chosen: Promise<Backend | undefined> | undefined;

  function backend(workspaceDir: string): Promise<Backend> {
    found ??= import("@yantra/sandbox/internal").then(({ findBackend }) =>
      findBackend(choice, ownPath(workspaceDir)),
    );
    return found;
  }
  function goWithout(error: Error): undefined {
    // Only a machine that has no sandbox is a reason to go without. A fault of Yantra's own is not.
    if (error.name !== "NoSandbox") throw error;
    const { message } = error;
    if (mode === "require") {
      throw new ToolError(
        "denied",
        `sandbox.mode is "require", and there is no sandbox: ${message}`,
      );
    }
    warn(`Commands run with no sandbox, so only the command lists restrain them. ${message}`);
  }

  return {
    options,
    warn,
    backend,
    shell(): Shell {
      shell ??= findShell(process.env.PATH);
      return shell;
    },
    async backendToUse(workspaceDir: string): Promise<Backend | undefined> {
      if (mode === "off" || mode === "external") return undefined;
      chosen ??= backend(workspaceDir).catch(goWithout);
      return chosen;
    },
  };
}
