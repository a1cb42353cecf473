import { execFile } from "node:child_process";
import { findProgram } from "@yantra/process";
import { ownPath, programIn } from "@yantra/workspace";

/** Runs the user's git, outside the sandbox. Undefined where it is missing or fails. */
export type Git = (cwd: string, ...args: string[]) => Promise<string | undefined>;

export function findGit(workspaceDir: string): Git {
  const program = findProgram("git", ownPath(workspaceDir));
  const { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  const env = { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL };
  return (cwd, ...args) =>
    new Promise((resolve) => {
      if (!program) return resolve(undefined);
      const started = programIn(
        [program, "-c", "core.fsmonitor=false", ...args],
        cwd,
        workspaceDir,
      );
      const [file = "", ...rest] = started.argv;
      const options = { cwd: started.cwd, env, timeout: 20_000, maxBuffer: 64 * 1024 * 1024 };
      execFile(file, rest, options, (error, stdout) => resolve(error ? undefined : stdout));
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
