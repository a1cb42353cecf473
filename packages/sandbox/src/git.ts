import { execFile } from "node:child_process";
import { findProgram } from "@yantra/process";

/** Runs the user's git, outside the sandbox. Undefined where it is missing or fails. */
export type Git = (cwd: string, ...args: string[]) => Promise<string | undefined>;

/** How to start the user's git so that neither the workspace nor a stray variable chooses what runs. */
export function gitCommand(workspaceDir: string): {
  readonly program: string | undefined;
  readonly flags: readonly string[];
  readonly env: NodeJS.ProcessEnv;
} {
  const { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  return {
    program: findProgram("git", workspaceDir),
    flags: ["-c", "core.fsmonitor=false"],
    env: { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL },
  };
}

export function findGit(workspaceDir: string): Git {
  const { program, flags, env } = gitCommand(workspaceDir);
  return (cwd, ...args) =>
    new Promise((resolve) => {
      if (!program) return resolve(undefined);
      const options = { cwd, env, timeout: 20_000, maxBuffer: 64 * 1024 * 1024 };
      execFile(program, [...flags, ...args], options, (error, stdout) =>
        resolve(error ? undefined : stdout),
      );
    });
}

/** The values of each key, from the output of `git config --null --list`. */
export function parseConfigList(output: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const entry of output.split("\0").filter(Boolean)) {
    const [key = "", ...lines] = entry.split("\n");
    values.set(key, [...(values.get(key) ?? []), lines.length > 0 ? lines.join("\n") : "true"]);
  }
  return values;
}
