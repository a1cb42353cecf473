import { readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { expandHome, isWithin, realOf } from "@yantra/workspace";
import { ownPath, programsPath, projectRepository } from "@yantra/workspace/internal";
import { type Git, parseConfigList } from "./git.js";
import { hookPaths } from "./mounts/user-hooks.js";

/** Who the user is, and what decides the content of their commits. Nothing that signs or logs in. */
const CARRIED =
  /^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol|safecrlf)|pull\.(rebase|ff)|protocol\.file\.allow|filter\..+\.(clean|smudge|process)|hook\..+\.(command|event))$/;

/** Housekeeping would be cut short with its command, and would prune worktrees that it cannot see. */
const FIXED = "[gc]\nauto = 0\nworktreePruneExpire = never\n[maintenance]\nauto = false\n";

type Values = ReadonlyMap<string, readonly string[]>;

/** What commands need so that git in one repository acts as it does for the user. */
interface RepositorySettings {
  readonly config: string;
  /** What they must be able to read. */
  readonly paths: readonly string[];
}

export interface GitSettings {
  /** The user's global ignore patterns. */
  readonly excludes: string;
  /** Takes in the repositories that are new to it. Resolves to what commands must be able to read. */
  pathsFor(gitDirs: readonly string[]): Promise<readonly string[]>;
  /** Names the folder as commands see it. Its `gitconfig` stands in for the system's, so a repository's own still wins. */
  write(folderInside: string): void;
}

/** Each costs a run of git. */
const MAX_REPOSITORIES = 100;

/** Its files go into `folder`. `pathInside` says where commands see a repository. */
export async function readGitSettings(
  git: Git,
  workspaceDir: string,
  home: string,
  folder: string,
  pathInside: (path: string) => string,
): Promise<GitSettings> {
  const list = async (cwd: string, ...flags: string[]): Promise<Values> =>
    parseConfigList((await git(cwd, ...flags, "config", "--null", "--list")) ?? "");
  const [values, own] = await Promise.all([list(workspaceDir), list("/")]);

  /** Not the repository's choice of file, which would have any file copied in. */
  function usersFile(key: string, usualName: string): string {
    const named = own.get(key)?.at(-1);
    const configHome = process.env.XDG_CONFIG_HOME || join(home, ".config");
    try {
      return readFileSync(named ? expandHome(named) : join(configHome, "git", usualName), "utf8");
    } catch {
      // Most users have none.
      return "";
    }
  }

  function settingsOf(effective: Values, gitDir: string | undefined): RepositorySettings {
    const carried = [...effective].flatMap(([key, all]) =>
      CARRIED.test(key) ? all.map((it) => line(key, it)) : [],
    );
    const named = effective.get("core.hookspath")?.map(expandHome).at(-1);
    const isOutside =
      named !== undefined && isAbsolute(named) && !isWithin(ownPath(workspaceDir), named);
    const hooks = isOutside ? named : named === undefined && gitDir && join(gitDir, "hooks");
    const hooksPath = isOutside ? (realOf(named) ?? named) : named;
    return {
      config:
        requireFilters(effective) +
        carried.join("") +
        (hooksPath ? line("core.hooksPath", hooksPath) : ""),
      paths: hooks ? hookPaths(hooks, workspaceDir, home) : [],
    };
  }

  const store = projectRepository(workspaceDir, home)?.store;
  // One repository's folder of hooks is not meant for another that a command makes.
  const usual = settingsOf(
    new Map([...values, ["core.hookspath", own.get("core.hookspath") ?? []]]),
    undefined,
  );
  const known = new Map(store ? [[store, settingsOf(values, store)]] : []);
  let inside = folder;
  function write(): void {
    const includes = [...known].map(([gitDir, { config }], at) => {
      writeFileSync(join(folder, `gitconfig-${at}`), config);
      const pattern = pathInside(gitDir).replace(/[\\*?[]/g, "\\$&");
      return [pattern, `${pattern}/worktrees/`]
        .map((it) => line(`includeIf.gitdir:${it}.path`, `${inside}/gitconfig-${at}`))
        .join("");
    });
    const files =
      line("core.excludesFile", `${inside}/gitignore`) +
      line("core.attributesFile", `${inside}/gitattributes`);
    writeFileSync(
      join(folder, "gitconfig"),
      line("include.path", "/etc/gitconfig") + usual.config + includes.join("") + files + FIXED,
    );
  }

  return {
    excludes: usersFile("core.excludesfile", "ignore"),
    write(folderInside): void {
      inside = folderInside;
      writeFileSync(join(folder, "gitattributes"), usersFile("core.attributesfile", "attributes"));
      write();
    },
    async pathsFor(gitDirs): Promise<readonly string[]> {
      const fresh = gitDirs
        .filter((it) => !known.has(it) && !it.includes("\n"))
        .slice(0, Math.max(MAX_REPOSITORIES - known.size, 0));
      for (const gitDir of fresh)
        known.set(gitDir, settingsOf(await list("/", `--git-dir=${programsPath(gitDir)}`), gitDir));
      if (fresh.length > 0) write();
      return [usual, ...known.values()].flatMap(({ paths }) => paths);
    },
  };
}

/** Where a filter cannot run, git would otherwise go on and commit the file as it is. */
function requireFilters(values: ReadonlyMap<string, unknown>): string {
  const filters = [...values.keys()].flatMap(
    (key) => /^(filter\..+)\.(clean|process)$/.exec(key)?.[1] ?? [],
  );
  return filters
    .map((name) => line(`${name}.required`, "true") + line(`${name}.smudge`, "cat"))
    .join("");
}

function line(key: string, value: string): string {
  const quote = (text: string): string =>
    `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === undefined ? "" : ` ${quote(subsection)}`}]\n${name} = ${quote(value)}\n`;
}
