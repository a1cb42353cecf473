import { posix } from "node:path";
import type { Argument } from "./argument.js";

/**
 * Every folder that the shell might be in at some point of a script, relative to the workspace or
 * absolute. Undefined where that cannot be told.
 */
export type Folders = readonly string[] | undefined;

const MOST_FOLDERS = 32;
const LONGEST_FOLDER = 1024;

export function either(one: Folders, other: Folders): Folders {
  if (one === other || !one || !other) return one && other;
  const all = [...new Set([...one, ...other])];
  return all.length > MOST_FOLDERS ? undefined : all;
}

/** `path` as seen from `folder`, with its `..` left for the resolver, which knows the links. */
export function within(folder: string, path: string): string {
  return path.startsWith("/") || folder === "." ? path : `${folder}/${path}`;
}

/** Where a `cd` with these arguments leads, if it succeeds. */
export function afterCd(from: Folders, args: readonly Argument[]): Folders {
  const target = args.length === 1 ? args[0]?.value : undefined;
  if (target === undefined || target.startsWith("-")) return undefined;
  const paths = (target.startsWith("/") ? ["."] : from)?.map((folder) => within(folder, target));
  if (paths?.some((path) => path.length > LONGEST_FOLDER)) return undefined;
  // cd takes `link/..` to be the folder that holds the link, and failing that asks the kernel.
  return either(paths, paths?.map(posix.normalize));
}
