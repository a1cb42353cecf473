import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expandHome } from "@yantra/workspace";
import { type Git, parseConfigList } from "./git.js";

/** Who the user is and how they like their files, but nothing that signs, runs or logs in. */
const CARRIED = /^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol)|pull\.(rebase|ff))$/;

/** Housekeeping would be cut short with its command, and would prune worktrees that it cannot see. */
const FIXED = "[gc]\nauto = 0\nworktreePruneExpire = never\n[maintenance]\nauto = false\n";

export interface GitSettings {
  /** Stands in for the system's config, so the repository's own still wins. */
  config(excludesFile: string): string;
  /** The user's global ignore patterns. */
  readonly excludes: string;
}

export async function readGitSettings(
  git: Git,
  workspaceDir: string,
  home: string,
): Promise<GitSettings> {
  const values = parseConfigList((await git(workspaceDir, "config", "--null", "--list")) ?? "");
  const own = parseConfigList((await git("/", "config", "--null", "--list")) ?? "");
  const line = (key: string, value = ""): string =>
    `[${key.replace(".", "]\n")} = "${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`;
  const carried = [...values].flatMap(([key, all]) =>
    CARRIED.test(key) ? line(key, all.at(-1)) : [],
  );

  // Not the repository's choice of file, which would have any file copied in.
  const named = own.get("core.excludesfile")?.at(-1);
  let excludes = "";
  try {
    const configHome = process.env.XDG_CONFIG_HOME || join(home, ".config");
    excludes = readFileSync(named ? expandHome(named) : join(configHome, "git/ignore"), "utf8");
  } catch {
    // Most users have none.
  }
  return {
    excludes,
    config: (excludesFile) =>
      line("include.path", "/etc/gitconfig") +
      carried.join("") +
      line("core.excludesFile", excludesFile) +
      FIXED,
  };
}
