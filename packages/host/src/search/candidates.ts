import { basename, dirname } from "node:path";
import { pathBelow, type SearchQuery } from "@yantra/core";
import { type IgnoreRules, isIgnored } from "@yantra/workspace";
import type { Target } from "../files/at-path.js";
import type { Scope } from "../scope.js";
import { compileGlob } from "../walk/compile-glob.js";
import { type Folder, subfolder, targetIn, verdictOn } from "../walk/folder.js";
import { splitExisting } from "../walk/split-existing.js";
import { patternArgument, runRipgrep } from "./ripgrep.js";

/** Bytes that cannot be UTF-8. A pattern beyond ASCII may match such a file once it is decoded. */
const NOT_UTF8 = String.raw`--regexp=(?-u:(?:^|[\x00-\x7F])[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$))`;

const IGNORING: Readonly<Record<IgnoreRules["origin"], readonly string[]>> = {
  repository: [],
  // It would otherwise heed every .gitignore up to the root of the file system.
  folder: ["--no-require-git", "--no-ignore-parent"],
  exception: ["--no-ignore"],
};

/** The sorted paths, relative to `root`, of the files in which ripgrep sees a possible match. */
export async function findCandidates(
  scope: Scope,
  root: Folder,
  query: SearchQuery,
  deadline: number,
): Promise<{ paths: string[]; isLate: boolean }> {
  const matchesGlob = query.glob ? globFilter(scope, root, query.glob) : () => true;
  const args = [
    "--files-with-matches",
    "--hidden",
    "--glob=!.git",
    "--no-ignore-dot",
    "--no-ignore-global",
    ...IGNORING[root.rules.origin],
    // Only a short cut. Its own --glob would bring back the files that are ignored.
    ...(/^\*\.(\w+|\{\w+(,\w+)+\})$/.test(query.glob ?? "")
      ? [`--type-add=wanted:${query.glob}`, "--type=wanted"]
      : []),
    patternArgument(query),
    ...(/[^\0-\x7f]|\\[pux]/.test(query.pattern) ? [NOT_UTF8] : []),
    ".",
  ];
  const chunks: Buffer[] = [];
  const onOutput = (chunk: Buffer): boolean => chunks.push(chunk) > 0;
  const isLate = await runRipgrep(scope, query, {
    args,
    cwd: root.target.real,
    deadline,
    onOutput,
  });
  const found = Buffer.concat(chunks).toString().split("\0").slice(0, -1);
  const paths = found.map((path) => path.slice("./".length)).filter(matchesGlob);
  return { paths: paths.sort(), isLate };
}

function globFilter(scope: Scope, { target }: Folder, glob: string): (path: string) => boolean {
  const given = glob.replace(/^!/, "");
  const relative = pathBelow(scope.workspaceDir, given) || given.replace(/^\.?\//, "");
  const pattern = relative.replace(/\/$/, "/**");
  const literal = (folder: string): string => {
    const { base, rest } = splitExisting(folder, pattern);
    return [base.replace(/[\\*?[\]{}]/g, "\\$&"), rest].filter(Boolean).join("/") || "**";
  };
  const [fromRoot, fromWorkspace] = [target.real, scope.workspaceDir].map(literal).map(compileGlob);
  const matches = (path: string): boolean | undefined =>
    pattern.includes("/")
      ? fromRoot?.(path) || fromWorkspace?.(`${target.shown}/${path}`)
      : path.split("/").some((name) => name === pattern || fromRoot?.(name));
  return (path) => Boolean(matches(path)) !== glob.startsWith("!");
}

/**
 * ripgrep knows nothing of the policy. The function gives the target of a path that it found, if a
 * walk from `root` would have reached it and may read it.
 */
export function admission(
  scope: Scope,
  root: Folder,
): (path: string) => Promise<Target | undefined> {
  const folders = new Map<string, Folder | undefined>([[".", root]]);

  async function admit(path: string, isFolder: boolean): Promise<[Folder, Target] | []> {
    const [above, name] = [dirname(path), basename(path)];
    if (!folders.has(above)) {
      const [parent] = await admit(above, true);
      folders.set(above, parent && subfolder(parent, basename(above)));
    }
    const folder = folders.get(above);
    if (!folder || isIgnored(folder.rules, name, isFolder)) return [];
    const target = targetIn(folder, name, isFolder);
    return (await verdictOn(scope, target)) === "allow" ? [folder, target] : [];
  }
  return async (path) => (await admit(path, false))[1];
}
