// Runs git outside the sandbox, on a repository whose config and hooks may be a model's work.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { findGitCommand } from "@yantra/sandbox/internal";

/** Git for one repository. */
export interface Git {
  /** The lines of its output. Rejects with git's complaint. */
  lines(args: readonly string[], input?: readonly string[] | Readable): Promise<string[]>;
  /** For binary output. `done` rejects as `lines` does. */
  start(
    args: readonly string[],
    input?: readonly string[] | Readable,
  ): { readonly output: Readable; readonly done: Promise<void> };
}

/** Git would wait for ever at a pipe that stands in for one of its files. */
const TIMEOUT_MS = 600_000;

const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.commitGraph=false",
  "core.logAllRefUpdates=true",
  "pack.useBitmaps=false",
].flatMap((it) => ["-c", it]);

/** Nothing is fetched, and no commit stands in for another. */
const ENV = {
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_GRAFT_FILE: "/dev/null/none",
  LC_ALL: "C",
};

/** `gitDir` is the repository's own folder, and `workspaceDir` is in the same tree: the draft or the real one. */
export function gitIn(gitDir: string, workspaceDir: string): Git {
  const commandFor = findGitCommand(workspaceDir);
  const start: Git["start"] = (words, input = []) => {
    if (!commandFor) throw new Error("git is not installed");
    const flags = [...SETTINGS, "--git-dir=.", "--work-tree=."];
    const { file, args, cwd, env } = commandFor(gitDir, [...flags, ...words]);
    const child = spawn(file, args, { cwd, env: { ...env, ...ENV }, timeout: TIMEOUT_MS });
    child.stdin.on("error", () => {});
    if ("pipe" in input) input.pipe(child.stdin);
    else child.stdin.end(input.map((line) => `${line}\n`).join(""));
    const done = Promise.all([text(child.stderr), once(child, "close")]).then(
      ([complaint, [code]]) => {
        if (code !== 0)
          throw new Error(complaint.trim().split("\n")[0] || `git ${words[0]} failed`);
      },
    );
    return { output: child.stdout, done };
  };
  return {
    start,
    async lines(args, input): Promise<string[]> {
      const { output, done } = start(args, input);
      const [all] = await Promise.all([text(output), done]);
      return all.split("\n").filter(Boolean);
    },
  };
}
