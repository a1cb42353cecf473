import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { expandHome, isWithin, projectRepository, realOf } from "@yantra/workspace";
import { type Git, parseConfigList } from "./git.js";
import { hookPaths } from "./mounts/user-hooks.js";

/** Who the user is, and what decides the content of their commits. Nothing that signs or logs in. */
const CARRIED =
  /^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol|safecrlf)|pull\.(rebase|ff)|protocol\.file\.allow|filter\..+\.(clean|smudge|process)|hook\..+\.(command|event))$/;

/** Housekeeping would be cut short with its command, and would prune worktrees that it cannot see. */
const FIXED = "[gc]\nauto = 0\nworktreePruneExpire = never\n[maintenance]\nauto = false\n";

export interface GitSettings {
  /** Stands in for the system's config, so the repository's own still wins. `folder` holds `gitignore` and `gitattributes`. */
  config(folder: string): string;
  /** The user's global ignore patterns and attributes. */
  readonly excludes: string;
  readonly attributes: string;
  /** What commands must be able to read. */
  readonly paths: readonly string[];
}

export async function readGitSettings(
  git: Git,
  workspaceDir: string,
  home: string,
): Promise<GitSettings> {
  const list = async (cwd: string): Promise<Map<string, string[]>> =>
    parseConfigList((await git(cwd, "config", "--null", "--list")) ?? "");
  const [values, own] = await Promise.all([list(workspaceDir), list("/")]);
  const carried = [...values].flatMap(([key, all]) =>
    CARRIED.test(key) ? all.map((it) => line(key, it)) : [],
  );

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

  const named = values.get("core.hookspath")?.map(expandHome).at(-1);
  const isOutside = named !== undefined && isAbsolute(named) && !isWithin(workspaceDir, named);
  const store = projectRepository(workspaceDir, home)?.store;
  const hooks = isOutside ? named : named === undefined && store && join(store, "hooks");
  const usersHooks = (isOutside && realOf(named)) || own.get("core.hookspath")?.at(-1);
  return {
    excludes: usersFile("core.excludesfile", "ignore"),
    attributes: usersFile("core.attributesfile", "attributes"),
    paths: hooks ? hookPaths(hooks, workspaceDir, home) : [],
    config: (folder) =>
      line("include.path", "/etc/gitconfig") +
      requireFilters(values) +
      carried.join("") +
      (usersHooks ? line("core.hooksPath", usersHooks) : "") +
      line("core.excludesFile", `${folder}/gitignore`) +
      line("core.attributesFile", `${folder}/gitattributes`) +
      FIXED,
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
