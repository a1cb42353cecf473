import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  renameSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { type FileHandle, open, rm, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Scope } from "../scope.js";
import type { Place } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { PathChanged, pinOrMakeFolder } from "./pin.js";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY, W_OK } = constants;

/** Whatever is at the last name, this neither follows it nor waits for it. */
const AS_IT_IS: number = O_NOFOLLOW | O_NONBLOCK;

export async function writeAt(
  scope: Scope,
  place: Place,
  content: string | Uint8Array,
  append: boolean,
): Promise<void> {
  if (place.isFolder) throw fileError("write", place.shown, "it is a folder");
  const folder = pinOrMakeFolder(dirname(place.real));
  try {
    const target = `${folder.handle}/${basename(place.real)}`;
    const old = lstatSync(target, { throwIfNoEntry: false });
    if (old?.isSymbolicLink()) throw new PathChanged();
    if (old && !old.isFile()) throw fileError("write", place.shown, `it is ${kindOf(old)}`);
    // A rename asks only the folder's leave, and would replace a file that is marked read-only.
    if (old) accessSync(target, W_OK);

    // A file's other hard links may lie outside the workspace, so it is never changed in place.
    if (append && (old?.nlink ?? 1) === 1) return appendInPlace(target, content);
    await replace(scope, target, old, async (draft) => {
      if (append) await copyInto(draft, target);
      await draft.writeFile(content);
    });
  } finally {
    folder.release();
  }
}

function appendInPlace(target: string, content: string | Uint8Array): void {
  const fd = openSync(target, O_WRONLY | O_APPEND | O_CREAT | AS_IT_IS, 0o644);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile() || stats.nlink > 1) throw new PathChanged();
    writeFileSync(fd, content);
  } finally {
    closeSync(fd);
  }
}

async function copyInto(draft: FileHandle, source: string): Promise<void> {
  const original = await open(source, O_RDONLY | AS_IT_IS);
  await writeFile(draft, original.createReadStream());
}

/** Writes a draft beside the target and renames it into place: a reader sees the old or the new. */
async function replace(
  scope: Scope,
  target: string,
  old: Stats | undefined,
  fill: (draft: FileHandle) => Promise<void>,
): Promise<void> {
  const path = `${dirname(target)}/.yantra-${Math.random().toString(36).slice(2)}.tmp`;
  const draft = await open(path, "wx", old ? 0o600 : 0o644);
  try {
    await fill(draft);
    if (old) {
      // Only root may give a file away, and some file systems have neither owners nor modes.
      await draft.chown(old.uid, old.gid).catch(() => draft.chown(-1, old.gid).catch(() => {}));
      await draft.chmod(old.mode & 0o7777).catch(() => {});
    }
    await draft.datasync();
    scope.assertOpen();
    renameSync(path, target);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  } finally {
    await draft.close();
  }
}
