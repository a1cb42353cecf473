// Commands cannot change `yantra.toml`, so once git tracks it, their checkouts cannot either.
import { appendFileSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { linkTarget, projectRepository, readRegularFile } from "@yantra/workspace/internal";

/** The `info/exclude` of the repository that a file is in. Latin-1 keeps its bytes, whatever they spell. */
function excludeList(file: string): { list: string; lines: string[] } | undefined {
  const { store } = projectRepository(realpathSync.native(dirname(file)), homedir()) ?? {};
  if (!store) return undefined;
  const list = join(store, "info/exclude");
  const text = readRegularFile(list, Number.POSITIVE_INFINITY)?.toString("latin1") ?? "";
  return { list, lines: text.split("\n") };
}

const names =
  (file: string) =>
  (line: string): boolean =>
    line.trimEnd() === basename(file);

export const isExcludedFromGit = (file: string): boolean =>
  excludeList(file)?.lines.some(names(file)) ?? false;

/** Lists the file's name in its repository's `info/exclude`. Returns whether it could. */
export function excludeFromGit(file: string): boolean {
  const { list, lines = [] } = excludeList(file) ?? {};
  // A folder from a stranger's archive may bring a .git of its own, with a symlink in it.
  if (!list || [list, dirname(list)].some(linkTarget)) return false;
  try {
    mkdirSync(dirname(list), { recursive: true });
    if (!lines.some(names(file)))
      appendFileSync(list, `${lines.at(-1) ? "\n" : ""}${basename(file)}\n`);
    return true;
  } catch {
    // git in the sandbox passes over the file anyway.
    return false;
  }
}

export function stopExcludingFromGit(file: string): void {
  const { list, lines = [] } = excludeList(file) ?? {};
  const at = lines.findLastIndex(names(file));
  if (list && at >= 0) writeFileSync(list, lines.toSpliced(at, 1).join("\n"), "latin1");
}
