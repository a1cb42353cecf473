import { chmodSync, type Dirent, readdirSync, type Stats } from "node:fs";
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { peek } from "../machine.js";

export type Access = "write" | "read" | "none";

/** What the sandbox must know of a tree. All paths are absolute. */
export interface Survey {
  /** Where the path rules take something away. */
  readonly restricted: { path: string; relative: string; access: Access }[];
  /** Every yantra.toml and .yantra. */
  readonly configs: string[];
  /** Every folder that git would take for a repository. */
  readonly gitDirs: Set<string>;
  /** The files that tell git what to run, or where else to look. */
  readonly gitControls: string[];
}

/** What was of interest in one folder when it was last read. */
interface Listing {
  readonly stamp: string;
  readonly isGitDir: boolean;
  readonly folders: readonly { name: string; access: Access }[];
  readonly restricted: readonly { name: string; access: Access; isFolder: boolean }[];
  readonly configs: readonly string[];
  readonly gitControls: readonly string[];
  /** They count only if the folder above is a repository. */
  readonly hooks: readonly string[];
}

interface Place {
  readonly path: string;
  /** Empty, or with a trailing slash. */
  readonly relative: string;
  readonly access: Access;
  readonly isInGitDir: boolean;
}

const MS_BETWEEN_PAUSES = 20;

/**
 * Returns the function that surveys a tree. It reads only the folders whose entries have changed,
 * which their ctime tells, and which no command can set back.
 */
export function createSurveyor(
  root: string,
  accessTo?: (relative: string) => Access,
): () => Promise<Survey> {
  let listings = new Map<string, Listing>();

  return async () => {
    const survey: Survey = { restricted: [], configs: [], gitDirs: new Set(), gitControls: [] };
    const fresh = new Map<string, Listing>();
    const pending: Place[] = [{ path: root, relative: "", access: "write", isInGitDir: false }];
    let paused = performance.now();
    for (let place = pending.pop(); place; place = pending.pop()) {
      const { path, relative } = place;
      const stats = peek(path);
      if (!stats?.isDirectory()) continue;
      const known = listings.get(path);
      const listing = known?.stamp === stampOf(stats) ? known : list(place, stats, accessTo);
      // What cannot be listed may hold anything, and a command could open it up again.
      if (!listing && accessTo && relative)
        survey.restricted.push({ path, relative, access: "none" });
      if (!listing) continue;
      fresh.set(path, listing);

      const { isGitDir, folders, restricted, configs, gitControls, hooks } = listing;
      const base = path === "/" ? "/" : `${path}/`;
      if (isGitDir) survey.gitDirs.add(path);
      for (const name of configs) survey.configs.push(base + name);
      for (const name of gitControls) survey.gitControls.push(base + name);
      for (const name of place.isInGitDir ? hooks : []) survey.gitControls.push(base + name);
      for (const { name, access, isFolder } of restricted) {
        survey.restricted.push({
          path: base + name,
          relative: relative + name + (isFolder ? "/" : ""),
          access,
        });
      }
      for (const { name, access } of folders) {
        pending.push({
          path: base + name,
          relative: `${relative}${name}/`,
          access,
          isInGitDir: isGitDir,
        });
      }
      if (fresh.size % 64 > 0 || performance.now() - paused < MS_BETWEEN_PAUSES) continue;
      await setImmediate();
      paused = performance.now();
    }
    listings = fresh;
    return survey;
  };
}

const stampOf = ({ ino, ctimeMs }: Stats): string => `${ino} ${ctimeMs}`;

function list(
  place: Place,
  stats: Stats,
  accessTo: ((relative: string) => Access) | undefined,
): Listing | undefined {
  const entries = entriesOf(place.path, stats);
  if (!entries) return undefined;
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
  const isGitDir =
    basename(place.path) === ".git" ||
    (has("HEAD") && (has("commondir") || (has("objects") && has("refs"))));
  const isGits = /\/\.git(\/|$)/.test(place.path);
  const isStore = isGits && place.isInGitDir && basename(place.path) === "objects";

  const judged = entries.map((entry) => {
    const isFolder = entry.isDirectory();
    const relative = place.relative + entry.name + (isFolder ? "/" : "");
    // The path rules are about the user's files. A pattern such as `config` is not meant for git's.
    const access = isGits ? place.access : (accessTo?.(relative) ?? "write");
    return { name: entry.name, access, isFolder };
  });
  const names = (test: (entry: Dirent) => boolean): string[] =>
    entries.filter(test).map(({ name }) => name);
  // A second change within the same tick of the file system's clock would leave the stamp as it is.
  const tickMs = stats.ctimeMs % 1000 === 0 ? 2000 : 20;
  return {
    stamp: Date.now() - stats.ctimeMs > tickMs ? stampOf(stats) : "",
    isGitDir,
    folders: judged.filter(
      ({ name, access, isFolder }) =>
        isFolder && access !== "none" && !(isStore && name.length === 2),
    ),
    restricted: judged.filter(({ access }) => access !== "write" && access !== place.access),
    configs: isGits ? [] : names(({ name }) => /^(yantra\.toml|\.yantra)$/i.test(name)),
    gitControls: names((entry) => !entry.isDirectory() && isGitControl(entry, isGitDir, isGits)),
    hooks:
      basename(place.path) === "hooks"
        ? names((it) => !it.isDirectory() && !it.name.includes("."))
        : [],
  };
}

function isGitControl(entry: Dirent, isInGitDir: boolean, isGits: boolean): boolean {
  return (
    entry.name === ".git" ||
    (isInGitDir && /^(config|config\.worktree|commondir|hooks)$/.test(entry.name)) ||
    (isGits && (entry.isSymbolicLink() || /^(alternates|git-rebase-todo)$/.test(entry.name)))
  );
}

function entriesOf(path: string, { mode }: Stats): Dirent[] | undefined {
  try {
    // git can use a folder that may be entered but not listed, so that must hide nothing.
    if ((mode & 0o500) === 0o100) chmodSync(path, mode | 0o400);
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return undefined;
  }
}
