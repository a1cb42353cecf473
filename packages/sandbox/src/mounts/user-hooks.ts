// To git, a hook that it cannot see does not exist, and a commit goes ahead unchecked. So the user's are shown.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isWithin, peek, realOf } from "@yantra/workspace";
import { linkTarget } from "@yantra/workspace/internal";

const HOOK =
  /^((pre|post|prepare)-[a-z-]+|(commit|applypatch)-msg|reference-transaction|sendemail-validate)$/;
const MAX_LINKS = 10;

/** What must be readable, outside the workspace, for the hooks in this folder to run. */
export function hookPaths(folder: string, workspaceDir: string, home: string): string[] {
  /** Each path that a chain of links leads through. None if it enters the workspace, where a command could steer it. */
  function hops(start: string): string[] {
    const paths: string[] = [];
    for (let path = start; paths.length < MAX_LINKS; ) {
      const target = peek(path)?.isSymbolicLink() && linkTarget(path);
      if (!target)
        return [...paths, realOf(path) ?? path].filter((it) => !isWithin(workspaceDir, it));
      path = resolve(realOf(dirname(path)) ?? "/", target);
      if (isWithin(workspaceDir, path)) break;
      paths.push(path);
    }
    return [];
  }

  const real = realOf(folder);
  if (!real || !peek(real)?.isDirectory() || (real !== folder && hops(folder).length === 0))
    return [];
  const hooks = readdirSync(real)
    .filter((name) => HOOK.test(name))
    .map((name) => join(real, name))
    .filter((path) => {
      const stats = peek(realOf(path) ?? path);
      return stats?.isFile() && stats.mode & 0o100;
    });
  // Hooks often run scripts that lie beside them.
  const isOwnFolder = hooks.length > 0 && ![home, workspaceDir].some((it) => isWithin(real, it));
  const folders = isOwnFolder
    ? [folder, ...hops(folder)].filter((it) => !isWithin(workspaceDir, it))
    : [];
  const files = hooks.flatMap(hops).filter((path) => !folders.some((it) => isWithin(it, path)));
  return [...new Set([...folders, ...files])];
}
