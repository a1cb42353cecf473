import { lstatSync, type Stats } from "node:fs";
import { basename, dirname } from "node:path";
import { type LockOptions, withLock } from "./lock.js";
import { pin, pinOrMakeFolder } from "./pin.js";

/** A name in a pinned folder, under its lock. Every change to a user's file starts from one. */
export interface LockedFile {
  /** Leads into the pinned folder, whatever happens to that folder's own path. */
  readonly path: string;
  /** What was there when the lock was taken. */
  readonly old: Stats | undefined;
  readonly folder: Stats;
  /** The folders that were made for it, outermost first. */
  readonly newFolders: readonly string[];
  assertWanted(): void;
}

export interface LockedFileOptions extends LockOptions {
  /** Makes missing parent folders, below this one. */
  readonly makeFoldersIn?: string;
}

/** Runs `work` while no other Yantra call or process changes the file at `real`, a path with no symlink above it. */
export async function withLockedFile<T>(
  real: string,
  options: LockedFileOptions,
  work: (file: LockedFile) => Promise<T>,
): Promise<T> {
  const { makeFoldersIn, assertWanted = () => {} } = options;
  const newFolders: string[] = [];
  const {
    handle,
    stats: folder,
    release,
  } = makeFoldersIn === undefined
    ? pin(dirname(real))
    : pinOrMakeFolder(dirname(real), makeFoldersIn, newFolders);
  const name = basename(real);
  const path = `${handle}/${name}`;
  return withLock({ folder, name }, options, () =>
    work({
      path,
      old: lstatSync(path, { throwIfNoEntry: false }),
      folder,
      newFolders,
      assertWanted,
    }),
  ).finally(release);
}
