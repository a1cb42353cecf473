import { pathBelow } from "@yantra/core/internal";
import { pathInView } from "@yantra/workspace/internal";
import type { Target } from "../files/at-path.js";
import { assertGlobLength, compileGlob } from "../walk/compile-glob.js";
import { splitExisting } from "../walk/split-existing.js";

export interface GlobFilter {
  /** For a path relative to the folder that is searched. */
  admits(path: string): boolean;
  /** Arguments that spare ripgrep some of the files that are not admitted. */
  readonly shortcuts: readonly string[];
}

const BY_EXTENSION = /^(\*\*\/)?(\*\.(\w+|\{\w+(,\w+)+\}))$/;

/** Admits what matches one of a list of globs, and none of those that start with `!`. */
export function createGlobFilter(workspaceDir: string, root: Target, list = ""): GlobFilter {
  assertGlobLength(list);
  const globs = splitList(list);
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  // A file's own name may hold a comma or end in a space.
  const whole = wanted.length > 0 && wanted[0] !== list && !/[{!]/.test(list) ? [list] : [];
  const compile = (glob: string): ((path: string) => boolean) => matcher(workspaceDir, root, glob);
  const included = [...wanted, ...whole].map(compile);
  // To leave out a folder is to leave out what is in it.
  const excluded = unwanted
    .flatMap((glob) => (/\/[^/*]+$/.test(glob) ? [glob, `${glob}/`] : glob))
    .map(compile);

  // ripgrep's own --glob would bring back the files that are ignored.
  const types = wanted.every((glob) => BY_EXTENSION.test(glob)) ? wanted : [];
  return {
    admits: (path) =>
      (included.length === 0 || included.some((matches) => matches(path))) &&
      !excluded.some((matches) => matches(path)),
    shortcuts: types.flatMap((glob) => [
      `--type-add=wanted:${glob.replace(BY_EXTENSION, "$2")}`,
      "--type=wanted",
    ]),
  };
}

function splitList(list: string): string[] {
  const globs = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/\\.|\[[^\]]*\]|./gs)) {
    if (token === "{") depth++;
    if (token === "}" && depth > 0) depth--;
    globs.push(...(token === "," && depth === 0 ? [""] : [`${globs.pop()}${token}`]));
  }
  return globs.flatMap((glob) => {
    const parts = glob.trim().split(/[\s|]+/);
    return parts.every((part) => part.includes("*")) ? parts : glob.trim() || [];
  });
}

function matcher(workspaceDir: string, root: Target, glob: string): (path: string) => boolean {
  const relative =
    pathBelow(workspaceDir, pathInView(workspaceDir, glob)) || glob.replace(/^\.?\//, "");
  const pattern = relative.replace(/\/$/, "/**");
  const compileAt = (folder: string): ((path: string) => boolean) => {
    const { base, rest } = splitExisting(folder, pattern);
    const literal = base.replace(/[\\*?[\]{}]/g, "\\$&");
    return compileGlob([literal, rest].filter(Boolean).join("/") || "**");
  };
  const [fromRoot, fromWorkspace] = [compileAt(root.real), compileAt(workspaceDir)];
  return pattern.includes("/")
    ? (path) => fromRoot(path) || fromWorkspace(`${root.shown}/${path}`)
    : (path) => path.split("/").some((name) => name === pattern || fromRoot(name));
}
