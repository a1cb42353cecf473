// Finds the files that decide what runs outside the sandbox.
import { chmodSync } from "node:fs";
import { isWithin, peek } from "@yantra/workspace";
import {
  createCollector,
  type FolderFindings,
  type IndexEntry,
  pathOf,
  type WorkspaceIndex,
} from "@yantra/workspace/internal";
import { type FolderContext, rolesIn } from "./roles.js";

/** All paths are absolute. */
export interface Survey {
  /** Every yantra.toml and .yantra, and all that has one of the other protected names. */
  readonly configs: readonly string[];
  /** Every folder that git would take for a repository. */
  readonly gitDirs: readonly string[];
  /** The files that tell git what to run, or where else to look. */
  readonly gitControls: readonly string[];
}

interface Finding {
  readonly kind: keyof Survey | "unlistable";
  readonly path: string;
}

interface Context extends FolderContext {
  /** The paths below it that no command can reach. */
  readonly hidden: readonly string[];
}

/** Opening one folder up may show another. */
const MAX_ROUNDS = 100;

const collect = createCollector(visit);

/** Surveys the trees of these indexes, but for the `hidden` paths. */
export async function survey(
  indexes: readonly WorkspaceIndex[],
  { hidden, protectedNames }: Omit<Context, "isInGitDir">,
  quietSince?: number,
): Promise<Survey> {
  const context = { isInGitDir: false, hidden, protectedNames };
  const search = async (since?: number): Promise<Finding[]> =>
    (
      await Promise.all(
        indexes.map(async (index) => collect(index, await index.refresh(since), context)),
      )
    ).flat();
  let found = await search(quietSince);
  const paths = (kind: Finding["kind"]): string[] =>
    found.filter((it) => it.kind === kind).map(({ path }) => path);
  for (
    let round = 0;
    round < MAX_ROUNDS && paths("unlistable").filter(makeListable).length > 0;
    round++
  )
    found = await search();
  return {
    configs: paths("configs"),
    gitDirs: paths("gitDirs"),
    gitControls: paths("gitControls"),
  };
}

/** git can use a folder that may be entered but not listed, so that must hide nothing. */
function makeListable(folder: string): boolean {
  const stats = peek(folder);
  if (!stats?.isDirectory() || (stats.mode & 0o500) !== 0o100) return false;
  try {
    chmodSync(folder, stats.mode | 0o400);
    return true;
  } catch {
    // It is another user's, so no command made it so.
    return false;
  }
}

function visit(
  folder: IndexEntry,
  entries: readonly IndexEntry[] | undefined,
  context: Context,
): FolderFindings<Finding, Context> {
  const { isInGitDir, hidden, protectedNames } = context;
  const path = pathOf(folder);
  if (!entries) return { found: [{ kind: "unlistable", path }], enter: [] };
  const roles = rolesIn(path, entries, context);
  const { isGitDir } = roles;

  const found: Finding[] = isGitDir ? [{ kind: "gitDirs", path }] : [];
  const enter: [IndexEntry, Context][] = [];
  for (const entry of entries) {
    if (roles.isSettings(entry)) found.push({ kind: "configs", path: pathOf(entry) });
    if (entry.type !== "folder") {
      if (roles.isGitControl(entry)) found.push({ kind: "gitControls", path: pathOf(entry) });
      continue;
    }
    const below = hidden.filter((it) => isWithin(pathOf(entry), it));
    if (below.includes(pathOf(entry)) || roles.holdsOnlyObjects(entry)) continue;
    const inner = roles.contextBelow(entry);
    // The same object is quicker to compare.
    const isAlike =
      isGitDir === isInGitDir &&
      below.length === hidden.length &&
      inner.protectedNames === protectedNames;
    enter.push([entry, isAlike ? context : { ...inner, hidden: below }]);
  }
  return { found, enter };
}
