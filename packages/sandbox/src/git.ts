import { execFile } from "node:child_process";
import { findProgram } from "@yantra/process/internal";
import { ownPath, programIn } from "@yantra/workspace/internal";

/** Runs the user's git, outside the sandbox. Undefined where it is missing or fails. */
export type Git = (cwd: string, ...args: string[]) => Promise<string | undefined>;

interface GitCommand {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** How to start the user's git so that neither the workspace nor a stray variable chooses what runs. Undefined where it is missing. */
export function findGitCommand(
  workspaceDir: string,
): ((cwd: string, args: readonly string[]) => GitCommand) | undefined {
  const program = findProgram("git", ownPath(workspaceDir));
  if (!program) return undefined;
  const { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  const env = { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL };
  return (cwd, args) => {
    const started = programIn([program, "-c", "core.fsmonitor=false", ...args], cwd, workspaceDir);
    const [file = "", ...rest] = started.argv;
    return { file, args: rest, cwd: started.cwd, env };
  };
}

export function findGit(workspaceDir: string): Git {
  const commandFor = findGitCommand(workspaceDir);
  return (folder, ...words) =>
    new Promise((resolve) => {
      if (!commandFor) return resolve(undefined);
      const { file, args, cwd, env } = commandFor(folder, words);
      const options = { cwd, env, timeout: 20_000, maxBuffer: 64 * 1024 * 1024 };
      execFile(file, args, options, (error, stdout) => resolve(error ? undefined : stdout));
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
