import { hash } from "node:crypto";
import * as fs from "node:fs";
import { type FileHandle, open, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Scope } from "../scope.js";
import { PathChanged } from "./pin.js";

/** A name in a pinned folder, under its lock. */
export interface Target {
  readonly path: string;
  /** The regular file that is there, if any. */
  readonly old: fs.Stats | undefined;
}

const { O_APPEND, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;

/** Whatever is at the last name, this neither follows it nor waits for it. */
const AS_IT_IS: number = O_NOFOLLOW | O_NONBLOCK;

const MAX_IN_PLACE_BYTES = 64 * 1024;
const MAX_COPIED_BYTES = 256 * 1024 * 1024;

export function replaceBytes(scope: Scope, target: Target, bytes: Uint8Array): Promise<void> {
  return replace(scope, target, (draft) => writeAll(draft, bytes));
}

/**
 * A short addition goes in place, in one write, so a program that has the file open loses nothing.
 * A long one could be cut short by a kill, and goes through a copy.
 */
export async function appendBytes(scope: Scope, target: Target, bytes: Uint8Array): Promise<void> {
  const { path, old } = target;
  if (!old) return replaceBytes(scope, target, bytes);
  // A file's other hard links may lie outside the workspace, so it is never changed in place.
  if (old.nlink === 1 && (bytes.length <= MAX_IN_PLACE_BYTES || old.size > MAX_COPIED_BYTES)) {
    scope.assertOpen();
    return appendInPlace(path, bytes);
  }
  await replace(scope, target, async (draft) => {
    await writeFile(draft, (await open(path, O_RDONLY | AS_IT_IS)).createReadStream());
    await writeAll(draft, bytes);
  });
}

function appendInPlace(path: string, bytes: Uint8Array): void {
  const fd = fs.openSync(path, O_WRONLY | O_APPEND | AS_IT_IS);
  try {
    const stats = fs.fstatSync(fd);
    if (!stats.isFile() || stats.nlink > 1) throw new PathChanged();
    try {
      fs.writeFileSync(fd, bytes);
    } catch (error) {
      fs.ftruncateSync(fd, stats.size);
      throw error;
    }
  } finally {
    fs.closeSync(fd);
  }
}

/** `writeFile` would make a trip to the thread pool for every 512 KB. */
async function writeAll(draft: FileHandle, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length; ) done += (await draft.write(bytes, done)).bytesWritten;
}

/** Writes a draft beside the target and renames it into place: a reader sees the old or the new. */
async function replace(
  scope: Scope,
  { path: target, old }: Target,
  fill: (draft: FileHandle) => Promise<void>,
): Promise<void> {
  // The name depends on the target's, so a draft that a killed process left goes at the next write.
  const path = `${dirname(target)}/.yantra-${hash("sha1", basename(target)).slice(0, 12)}.tmp`;
  fs.rmSync(path, { force: true });
  const draft = await open(path, "wx", old ? 0o600 : 0o644);
  const isOurs = (): boolean => peek(path)?.ino === fs.fstatSync(draft.fd).ino;
  try {
    await fill(draft);
    if (old) {
      // Only root may give a file away, and some file systems have neither owners nor modes.
      await draft.chown(old.uid, old.gid).catch(() => draft.chown(-1, old.gid).catch(() => {}));
      await draft.chmod(old.mode & 0o7777).catch(() => {});
    }
    await draft.datasync();
    scope.assertOpen();
    // An editor takes no lock.
    if (!isOurs() || versionOf(peek(target)) !== versionOf(old)) throw new PathChanged();
    fs.renameSync(path, target);
  } catch (error) {
    if (isOurs()) fs.rmSync(path, { force: true });
    throw error;
  } finally {
    await draft.close();
  }
}

const peek = (path: string): fs.Stats | undefined => fs.lstatSync(path, { throwIfNoEntry: false });
const versionOf = (stats: fs.Stats | undefined): string =>
  stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
