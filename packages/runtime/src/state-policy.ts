import type { Decision, SecurityPolicy } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";

const DENIED: Decision = {
  verdict: "deny",
  rule: "paths.protected",
  reason:
    "That is the memory store or other state of Yantra's, which no setting lets a file tool open. Use " +
    "memory_search and memory_save.",
};

/**
 * Keeps tools and commands off the state folder and the memory store, where those lie within reach.
 * The folder holds other sessions' output and copies of files. Even a read of the store would do harm:
 * closing the file drops the locks that SQLite holds on it in this process. A workspace that lies
 * in the state folder, as a job's does, stays open. All paths are real ones.
 */
export function statePolicy(
  stateDirs: readonly string[],
  memoryFile: string,
  workspace: string,
  extraRoots: readonly string[],
): SecurityPolicy {
  const hidden = [
    ...new Set(stateDirs),
    ...["", "-wal", "-shm", "-journal"].map((suffix) => memoryFile + suffix),
  ];
  const roots = [workspace, ...extraRoots];
  const inReach = hidden.filter((path) => roots.some((root) => pathBelow(root, path)));
  const hides = (path: string, file: string): boolean =>
    pathBelow(path, file) !== undefined &&
    !(pathBelow(path, workspace) && pathBelow(workspace, file) !== undefined);
  return {
    confinement: { hidden },
    checkExecution: ({ effects, resolvePath }) =>
      inReach.some((path) =>
        effects.some((it) => "path" in it && hides(path, resolvePath(it.path).real)),
      )
        ? DENIED
        : undefined,
  };
}
