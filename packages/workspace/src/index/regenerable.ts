// Which folders a build or an install makes again, so that no copy of them is kept.
import { join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import ignore from "ignore";
import { peek } from "../disk/peek.js";
import type { IsTracked } from "../git/git-index.js";
import { type IgnoreRules, ignoresAll, isIgnored, rulesBelow } from "../git/ignore-rules.js";
import { findRepository } from "../git/repository.js";
import { childPath, type IndexEntry, named, pathOf } from "./entry.js";
import type { WorkspaceIndex } from "./workspace-index.js";

/** Names such as `out`, `tmp` and `vendor` are left out, since people also keep their own files there. */
const DEFAULT_NAMES: readonly string[] = [
  ...[
    "node_modules",
    "bower_components",
    ".pnpm-store",
    ".next",
    ".nuxt",
    ".svelte-kit",
    ".angular",
    ".turbo",
    ".parcel-cache",
  ],
  ...[
    ".venv",
    "venv",
    "__pycache__",
    ".tox",
    ".nox",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
  ],
  ...[
    "dist",
    "build",
    "target",
    ".gradle",
    "Pods",
    ".dart_tool",
    "_build",
    ".stack-work",
    ".zig-cache",
  ],
];

export interface Regenerable {
  /** Whether the folder is on the list or carries the tag. Only then does git's view of it matter. */
  isCandidate(folder: IndexEntry, entries: readonly IndexEntry[]): boolean;
  /** For a candidate, under the rules of the folder that holds it. */
  isConfirmed(folder: IndexEntry, rules: IgnoreRules): boolean;
}

/** Each of `patterns` is a name, which may hold `*`, or a path from the workspace. One with `!` in front is kept. */
export function createRegenerable(
  workspaceDir: string,
  patterns: readonly string[],
  isTracked: IsTracked,
): Regenerable {
  const defaults = new Set(DEFAULT_NAMES);
  const own = patterns.toReversed().map((pattern) => {
    const body = pattern.replace(/^!/, "").replace(/^\.\//, "/").replace(/\/+$/, "");
    const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(body);
    // To `ignore`, all that lies below a match is a match too.
    const matches = (path: string): boolean =>
      matcher.ignores(path) &&
      !(path.includes("/") && matcher.ignores(path.replace(/\/[^/]*$/, "")));
    return { isListed: !pattern.startsWith("!"), hasFolders: body.includes("/"), matches };
  });
  return {
    isCandidate(folder, entries): boolean {
      const chosen = own.find(({ hasFolders, matches }) =>
        matches(hasFolders ? (pathBelow(workspaceDir, pathOf(folder)) ?? "") : folder.name),
      );
      return (
        chosen?.isListed ??
        (defaults.has(folder.name) || named(entries, "CACHEDIR.TAG") !== undefined)
      );
    },
    isConfirmed(folder, rules): boolean {
      const path = pathOf(folder);
      return (
        (isIgnored(rules, folder.name, true) || ignoresAll(rulesBelow(rules, folder.name, path))) &&
        !isTracked(path)
      );
    },
  };
}

/** Changes with each file in this folder that decides what git ignores or tracks. */
export function rulesVersionOf(
  index: WorkspaceIndex,
  folder: IndexEntry,
  entries: readonly IndexEntry[],
): string {
  const versionOf = (file: string): string => {
    const entry = index.find(folder, childPath(pathOf(folder), file));
    return entry ? `${file}@${index.stamp(entry)?.ctimeMs} ` : "";
  };
  const ofRepository = named(entries, ".git")
    ? `.git ${versionOf(".git/info/exclude")}${versionOf(".git/index")}`
    : "";
  return (named(entries, ".gitignore") ? versionOf(".gitignore") : "") + ofRepository;
}

/** The same for a repository's index that lies outside the workspace. */
export function outerRulesVersion(workspaceDir: string): string {
  const gitDir = findRepository(workspaceDir)?.gitDir;
  return gitDir ? `${peek(join(gitDir, "index"))?.ctimeMs} ` : "";
}
