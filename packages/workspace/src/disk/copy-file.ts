import { constants, copyFileSync, promises } from "node:fs";
import { openLibc } from "./libc.js";

type CopyFile = (from: Buffer, to: Buffer, size: number) => Promise<void>;

/** A larger file is copied off the main thread. */
const MAX_SYNC_BYTES = 1024 * 1024;
const CLONE_NOFOLLOW = 1;

/** The function makes a new file, which shares the old one's blocks where the file system can do that. */
export async function createFileCopier(): Promise<CopyFile> {
  // Node's own flag for this does nothing on macOS.
  const clone =
    process.platform === "darwin"
      ? await openLibc()
          .then(({ libc }) => libc.func("int clonefile(const void *, const void *, uint32_t)"))
          .catch(() => undefined)
      : undefined;
  const forC = (path: Buffer): Buffer => Buffer.concat([path, Buffer.of(0)]);
  return async (from, to, size) => {
    if (clone?.(forC(from), forC(to), CLONE_NOFOLLOW) === 0) return;
    if (size <= MAX_SYNC_BYTES) copyFileSync(from, to, constants.COPYFILE_FICLONE);
    else await promises.copyFile(from, to, constants.COPYFILE_FICLONE);
  };
}
