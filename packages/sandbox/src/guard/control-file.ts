import { chmodSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { peek, realOf, removeTree } from "@yantra/workspace";
import {
  isUnchanged,
  linkTarget,
  PathChanged,
  readRegularFile,
  replaceFile,
  replaceWithLink,
  type Stamp,
  stampOf,
  withLockedFile,
} from "@yantra/workspace/internal";

/** A file that decides what runs, as it once stood. It is plain data, so the keeper can hold it. */
export interface ControlFile {
  readonly stamp: Stamp | undefined;
  /** `other` is a folder, a pipe, or a file too large or private to hold. */
  readonly kind: "file" | "link" | "other";
  /** A file's bytes as Latin-1, or a symlink's target. */
  readonly content: string;
  readonly mode: number;
  /** It came while a command ran, so none of that command's mounts protects it. */
  readonly isUnmounted?: boolean;
}

const MAX_BYTES = 4 * 1024 * 1024;
/** A command that may use Unix sockets could hold the lock, to keep its change. */
const LOCK_PATIENCE_MS = 3000;

/** It is read only if it may differ from `known`. */
export function readControl(path: string, known?: ControlFile): ControlFile | undefined {
  const stats = peek(path);
  if (!stats) return undefined;
  if (isUnchanged(known?.stamp, stats)) return known;
  const [stamp, mode] = [stampOf(stats), stats.mode & 0o777];
  const content = stats.isSymbolicLink()
    ? linkTarget(path)
    : readRegularFile(path, MAX_BYTES)?.toString("latin1");
  return content === undefined
    ? { stamp, mode, kind: "other", content: `${stats.ino} ${stats.size} ${stats.ctimeMs}` }
    : { stamp, mode, kind: stats.isSymbolicLink() ? "link" : "file", content };
}

export function isSame(a: ControlFile | undefined, b: ControlFile | undefined): boolean {
  return a?.kind === b?.kind && a?.content === b?.content && a?.mode === b?.mode;
}

/** Makes the path hold `wanted`, or nothing. Throws PathChanged if it no longer holds `found`. */
export async function putControl(
  path: string,
  { found, wanted }: Record<"found" | "wanted", ControlFile | undefined>,
): Promise<void> {
  const folder = dirname(path);
  if (realOf(folder) !== folder) return;
  // A command may have shut the folder behind itself.
  const { mode } = statSync(folder);
  if ((mode & 0o300) !== 0o300) chmodSync(folder, mode | 0o300);
  await withLockedFile(path, { patienceMs: LOCK_PATIENCE_MS }, async (file) => {
    if (!isSame(readControl(path), found)) throw new PathChanged();
    const mustGo = !wanted || wanted.kind === "other" || file.old?.isDirectory();
    if (mustGo) removeTree(file.path);
    const current = mustGo ? { ...file, old: undefined } : file;
    if (wanted?.kind === "link") await replaceWithLink(current, wanted.content);
    if (wanted?.kind === "file")
      await replaceFile(current, Buffer.from(wanted.content, "latin1"), { mode: wanted.mode });
  });
}
