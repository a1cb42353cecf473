// Which folders a build or an install makes again, so that no copy of them is kept.
import { join } from "node:path";
import { pathBelow } from "@yantra/core";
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
      if (named(entries, ".git")) return false;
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

const SAMPLE_SIZE = 50;
/** A folder that takes more than one block is too large to list for a sample. */
const BLOCK_BYTES = 4096;

/** The latest change among the first entries of a folder that is not kept: enough to say that a build wrote there. */
export function latestChangeIn(index: WorkspaceIndex, folder: IndexEntry): number {
  const sample = [folder];
  let latest = 0;
  for (const entry of sample) {
    const stamp = index.stamp(entry);
    // A rename moves the folder's own ctime, and changes nothing in it.
    latest = Math.max(latest, (entry === folder ? stamp?.mtimeMs : stamp?.ctimeMs) ?? 0);
    if (
      entry.type !== "folder" ||
      !stamp ||
      stamp.size > BLOCK_BYTES ||
      sample.length >= SAMPLE_SIZE
    )
      continue;
    sample.push(...(index.list(entry)?.entries.slice(0, SAMPLE_SIZE - sample.length) ?? []));
  }
  return latest;
}
