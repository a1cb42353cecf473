import { type Decision, pathBelow, type SecurityPolicy } from "@yantra/core";

const DENIED: Decision = {
  verdict: "deny",
  rule: "paths.protected",
  reason:
    "That is the memory store's own file, which no setting lets a file tool open. Use " +
    "memory_search and memory_save.",
};

/**
 * Keeps the file tools off a store that lies within their reach. Even a read would do harm: closing
 * the file drops the locks that SQLite holds on it in this process. All paths are real ones.
 */
export function memoryFilePolicies(file: string, roots: readonly string[]): SecurityPolicy[] {
  if (!roots.some((root) => pathBelow(root, file) !== undefined)) return [];
  const files = ["", "-wal", "-shm", "-journal"].map((suffix) => file + suffix);
  return [
    {
      confinement: { hidden: files },
      checkExecution: ({ effects, resolvePath }) =>
        effects.some((effect) => "path" in effect && files.includes(resolvePath(effect.path).real))
          ? DENIED
          : undefined,
    },
  ];
}
