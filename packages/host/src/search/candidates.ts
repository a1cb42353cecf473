import { resolve } from "node:path";
import type { SearchQuery } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { peek } from "@yantra/workspace";
import { type IgnoreRules, pathInView, viewAt } from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import type { Folder } from "../walk/folder.js";
import { PACKAGE_FOLDERS } from "../walk/left-out.js";
import { createGlobFilter } from "./glob-filter.js";
import { candidateArguments } from "./pattern.js";
import { pathsFromRipgrep } from "./ripgrep.js";
import { unlistedTrackedFiles } from "./tracked-files.js";

/** Paths are relative to the folder that is searched. The policy has not yet judged them. */
export interface Candidates {
  /** The files in which ripgrep sees a possible match, sorted. */
  readonly paths: readonly string[];
  /** Those of the files that were looked at, in no order, which pass `test`. */
  looked(test: (path: string) => boolean): Iterable<string>;
  readonly isLate: boolean;
}

const IGNORING: Readonly<Record<IgnoreRules["origin"], readonly string[]>> = {
  repository: [],
  // It would otherwise heed every .gitignore up to the root of the file system.
  folder: ["--no-require-git", "--no-ignore-parent"],
  exception: ["--no-ignore"],
};

/** Well within what any system lets a command line hold. */
const MAX_ARGUMENT_CHARACTERS = 100_000;

/** A project may have thousands of these, and opening each to see that it is binary would take seconds. */
const ASSET = /\.(png|jpe?g|gif|webp|ico|woff2?|[ot]tf|mp[34]|wav|ogg|zip|gz|jar|class|pyc)$/i;
/** A smaller one may be a pointer of Git LFS, which is text. */
const MIN_ASSET_BYTES = 200;

/** Where a draft stands in for folders below `root`, those are searched in the draft. */
export async function findCandidates(
  scope: Scope,
  root: Folder,
  query: SearchQuery,
  deadline: number,
): Promise<Candidates> {
  const { workspaceDir } = scope;
  const { real } = root.target;
  const { admits, shortcuts } = createGlobFilter(workspaceDir, root.target, query.glob);
  const prefixes = (viewAt(workspaceDir)?.folders ?? [])
    .flatMap((folder) => pathBelow(real, folder) || [])
    .map((below) => `${below}/`);
  const outer = {
    cwd: real,
    shortcuts,
    admits: (path: string) => !prefixes.some((it) => path.startsWith(it)) && admits(path),
  };
  const inner = prefixes.map((prefix) => ({
    cwd: pathInView(workspaceDir, resolve(real, prefix)),
    shortcuts: [],
    admits: (path: string) => admits(prefix + path),
  }));
  const found = await Promise.all(
    [...inner, outer].map((part) => findIn(scope, root, part, query, deadline)),
  );
  const prefixOf = (at: number): string => prefixes[at] ?? "";
  return {
    paths: found.flatMap(({ paths }, at) => paths.map((path) => prefixOf(at) + path)).sort(),
    *looked(test) {
      for (const [at, { looked }] of found.entries())
        for (const path of looked((it) => test(prefixOf(at) + it))) yield prefixOf(at) + path;
    },
    isLate: found.some(({ isLate }) => isLate),
  };
}

/** Its paths are relative to `cwd`, and in no order. */
async function findIn(
  scope: Scope,
  root: Folder,
  { cwd, admits, shortcuts }: ReturnType<typeof createGlobFilter> & { readonly cwd: string },
  query: SearchQuery,
  deadline: number,
): Promise<Candidates> {
  const skipped = [".git", ...(query.includeIgnored === "project" ? PACKAGE_FOLDERS : [])];
  const walking = [
    ...["--hidden", "--no-ignore-dot", "--no-ignore-global"],
    ...skipped.map((name) => `--glob=!${name}`),
    ...IGNORING[query.includeIgnored ? "exception" : root.rules.origin],
    ".",
  ];
  const matching = ["--files-with-matches", ...candidateArguments(query)];
  let isLate = false;
  async function run(args: readonly string[]): Promise<string[]> {
    const result = await pathsFromRipgrep(scope, { args, cwd, deadline });
    isLate ||= result.isLate;
    return result.paths;
  }

  // ripgrep does not read git's index, so it passes over a tracked file that an ignore rule matches.
  async function searchTracked(): Promise<{ looked: string[]; found: string[] }> {
    if (query.includeIgnored) return { looked: [], found: [] };
    const listed = await run(["--files", ...walking]);
    const missed = (await unlistedTrackedFiles(cwd, listed, deadline)).filter(admits);
    const found: string[][] = [];
    for (const names of inCommandLines(missed)) {
      if (performance.now() < deadline) found.push(await run([...matching, ...names]));
    }
    isLate ||= performance.now() > deadline;
    return { looked: listed.concat(missed), found: found.flat() };
  }

  const [walked, tracked] = await Promise.all([
    run([...matching, ...shortcuts, ...walking]),
    searchTracked(),
  ]);
  const isAsset = (path: string): boolean =>
    ASSET.test(path) && (peek(`${cwd}/${path}`)?.size ?? 0) > MIN_ASSET_BYTES;
  const paths = [...new Set(walked.concat(tracked.found))];
  return {
    paths: paths.filter((path) => admits(path) && !isAsset(path)),
    *looked(test) {
      for (const path of tracked.looked) if (test(path) && admits(path)) yield path;
    },
    isLate,
  };
}

function* inCommandLines(paths: readonly string[]): Generator<string[]> {
  let [names, length]: [string[], number] = [[], 0];
  for (const path of paths) {
    names.push(`./${path}`);
    length += path.length + "./ ".length;
    if (length < MAX_ARGUMENT_CHARACTERS) continue;
    yield names;
    [names, length] = [[], 0];
  }
  if (names.length > 0) yield names;
}
