// On macOS, git finds `.git/config` in a file that is stored as `.GIT/Config`.
import { peek } from "@yantra/workspace";

/** HFS+ leaves these out when it compares names. */
const IGNORED = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;

/**
 * The same text for all names that a file system may take for one. The guard uses it on every system,
 * since on Linux a single folder can ignore case. Upper case comes first, for letters such as `ſ` and `ﬁ`.
 */
export function foldName(name: string): string {
  return name.replace(IGNORED, "").toUpperCase().toLowerCase();
}

/** `files`, with each path that has only changed its case under the spelling that it has in `current`. */
export function respell<T>(
  files: ReadonlyMap<string, T>,
  current: readonly string[],
): ReadonlyMap<string, T> {
  const added = current.filter((path) => !files.has(path));
  if (added.length === 0) return files;
  const listed = new Set(current);
  const byFold = new Map(added.map((path) => [foldName(path), path]));
  function spelling(path: string): string {
    const other = listed.has(path) ? undefined : byFold.get(foldName(path));
    return other && peek(other)?.ino === peek(path)?.ino ? other : path;
  }
  return new Map([...files].map(([path, file]) => [spelling(path), file]));
}
