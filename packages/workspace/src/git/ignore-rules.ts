import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FolderRules } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import ignore, { type Ignore } from "ignore";
import { isWithin } from "../disk/paths.js";
import { readRegularFile } from "../disk/read.js";
import { findRepository } from "./repository.js";

/** What git would ignore among the entries of one folder. */
export interface IgnoreRules {
  /** The folder, with a trailing slash, relative to where the rules begin. */
  readonly prefix: string;
  /** Every pattern from there down to the folder, rewritten to hold from there. */
  readonly matcher: Ignore | undefined;
  /** Where they begin: at a repository's top, at a plain folder, or below rules that were set aside. */
  readonly origin: "repository" | "folder" | "exception";
}

const MAX_FILE_BYTES = 1024 * 1024;
/** No path is longer, and the matcher fails on a line that is far longer. */
const MAX_PATTERN_LENGTH = 4096;
export const NO_RULES: IgnoreRules = { prefix: "", matcher: undefined, origin: "folder" };

export function isIgnored(rules: IgnoreRules, name: string, isFolder: boolean): boolean {
  if (name === ".git") return true;
  return rules.matcher?.ignores(rules.prefix + name + (isFolder ? "/" : "")) ?? false;
}

/** `build/*`, or a folder's own `*`, ignores the folder just as well as its name does. */
export function ignoresAll(rules: IgnoreRules): boolean {
  return [true, false].every((isFolder) => isIgnored(rules, "\u0001", isFolder));
}

/**
 * The rules in a folder that was asked for by its path. They begin at its repository or, outside
 * one, at the workspace. Whoever names an ignored folder wants to see into it, so there they begin
 * anew.
 */
export function rulesAt(workspaceDir: string, real: string): IgnoreRules {
  let top = findRepository(real)?.top ?? (isWithin(workspaceDir, real) ? workspaceDir : real);
  let rules = withOwnRules(NO_RULES, top);
  for (const name of pathBelow(top, real)?.split("/").filter(Boolean) ?? []) {
    top = join(top, name);
    rules = isIgnored(rules, name, true)
      ? withOwnRules(NO_RULES, top)
      : rulesBelow(rules, name, top);
    if (ignoresAll(rules)) rules = { ...NO_RULES, origin: "exception" };
  }
  return rules;
}

/** The workspace's rules, for whoever walks it from outside the host. */
export function folderRules(real: string, rules: IgnoreRules = rulesAt(real, real)): FolderRules {
  return {
    ignores: (name, isFolder) => isIgnored(rules, name, isFolder),
    below: (name) => folderRules(join(real, name), rulesBelow(rules, name, join(real, name))),
  };
}

/** The rules in the subfolder `name`, which is at `real`. */
export function rulesBelow(parent: IgnoreRules, name: string, real: string): IgnoreRules {
  const { prefix, matcher, origin } = parent;
  return withOwnRules({ prefix: `${prefix}${name}/`, matcher, origin }, real);
}

function withOwnRules(inherited: IgnoreRules, real: string): IgnoreRules {
  const isTop = existsSync(`${real}/.git`);
  const contents = ignoreFilesOf(isTop)
    .map((name) => join(real, name))
    // As in git, a link or anything else that is no regular file has no patterns.
    .map((file) => (existsSync(file) ? readRegularFile(file, MAX_FILE_BYTES) : undefined));
  return withIgnoreFiles(inherited, isTop, contents);
}

/** The files in a folder that may hold patterns, weakest first. */
export const ignoreFilesOf = (isTop: boolean): string[] =>
  isTop ? [".git/info/exclude", ".gitignore"] : [".gitignore"];

/** Adds what those files hold. */
export function withIgnoreFiles(
  inherited: IgnoreRules,
  isTop: boolean,
  contents: readonly (Buffer | undefined)[],
): IgnoreRules {
  const rules = isTop ? { ...NO_RULES, origin: "repository" as const } : inherited;
  const patterns = contents.flatMap(patternsIn);
  if (patterns.length === 0) return rules;
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true })
    .add(rules.matcher ?? [])
    .add(patterns.map((pattern) => below(rules.prefix, pattern)));
  return { ...rules, matcher };
}

/** A pattern of the folder at `prefix`, as it would be written at the top. */
function below(prefix: string, pattern: string): string {
  if (prefix === "") return pattern;
  const [, negation, body = ""] = /^(!?)(.*)$/s.exec(pattern) ?? [];
  const isAnchored = body.trimEnd().slice(0, -1).includes("/");
  const folder = prefix.replace(/[\\*?[]/g, "\\$&");
  return `${negation}/${folder}${isAnchored ? body.replace(/^\//, "") : `**/${body}`}`;
}

function patternsIn(content: Buffer | undefined): string[] {
  if (!content || content.length > MAX_FILE_BYTES) return [];
  const text = content.toString().replace(/^\uFEFF/, "");
  return text
    .split(/\r?\n/)
    .filter((line) => line.length <= MAX_PATTERN_LENGTH && !/^(#|!?\/?\s*$)/.test(line));
}
