// Holds a repository that a draft has made to the rules of the git guard, which may never have run there.
import { basename, join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import {
  type FolderContext,
  findGit,
  foldName,
  isExecLine,
  rolesIn,
  settleConfig,
} from "@yantra/sandbox/internal";
import { type OpenDraft, ownPath, readRegularFile } from "@yantra/workspace/internal";
import { entriesOf } from "../plan/side.js";

const MAX_CONTROL_BYTES = 4 * 1024 * 1024;

/** Why the folder at `path` must not become a repository's own. Real files in it count too, since git would read them. */
export async function refusalOfRepository(
  { dir, record: { workspaceDir } }: OpenDraft,
  path: string,
  protectedNames: readonly string[],
): Promise<string | undefined> {
  const git = findGit(workspaceDir);

  async function isHarmless(top: string, folder: string, name: string): Promise<boolean> {
    const after = readRegularFile(join(top, folder, name), MAX_CONTROL_BYTES);
    if (!after) return false;
    if (foldName(name) === "git-rebase-todo") return !after.toString().split("\n").some(isExecLine);
    if (!foldName(name).startsWith("config") || foldName(basename(folder)) === "hooks")
      return false;
    const config = { before: Buffer.alloc(0), after, gitDir: join(top, folder), workspaceDir: top };
    return (await settleConfig(git, config)).dropped.length === 0;
  }

  async function findFault(folder: string, context: FolderContext): Promise<string | undefined> {
    const entries = [dir, workspaceDir].flatMap((top) =>
      entriesOf(join(top, folder)).map((it) => ({ ...it, top })),
    );
    const roles = rolesIn(ownPath(join(dir, folder)), entries, context);
    const entered = new Set<string>();
    for (const entry of entries) {
      const { name, type, top } = entry;
      const own = join(folder, name);
      if (roles.isSettings(entry)) return own;
      if (type !== "folder") {
        if (roles.isGitControl(entry) && !(await isHarmless(top, folder, name))) return own;
      } else if (!roles.holdsOnlyObjects(entry) && !entered.has(name)) {
        entered.add(name);
        const fault = await findFault(own, roles.contextBelow(entry));
        if (fault) return fault;
      }
    }
    return undefined;
  }

  const fault = await findFault(path, { isInGitDir: false, protectedNames });
  return (
    fault &&
    `it is a repository whose ${JSON.stringify(pathBelow(`/${path}`, `/${fault}`))} could make git run a program`
  );
}
