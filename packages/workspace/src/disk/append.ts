import * as fs from "node:fs";
import { open } from "node:fs/promises";
import type { LockedFile } from "./locked-file.js";
import { PathChanged } from "./pin.js";
import { replaceFile } from "./replace.js";

const { O_APPEND, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;

/** Whatever is at the last name, this neither follows it nor waits for it. */
const AS_IT_IS: number = O_NOFOLLOW | O_NONBLOCK;

const MAX_IN_PLACE_BYTES = 64 * 1024;
const MAX_COPIED_BYTES = 256 * 1024 * 1024;

/**
 * A small append is made in place, so a program that is also writing to the file loses nothing. A large
 * one could be cut short by a kill, and goes through a copy.
 */
export async function appendToFile(file: LockedFile, bytes: Uint8Array): Promise<void> {
  const { path, old } = file;
  if (!old) return replaceFile(file, bytes);
  // A file's other hard links may lie outside the workspace, so it is never changed in place.
  if (old.nlink === 1 && (bytes.length <= MAX_IN_PLACE_BYTES || old.size > MAX_COPIED_BYTES)) {
    file.assertWanted();
    return appendInPlace(path, bytes);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield* (await open(path, O_RDONLY | AS_IT_IS)).createReadStream();
    yield bytes;
  }
  await replaceFile(file, whole());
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
