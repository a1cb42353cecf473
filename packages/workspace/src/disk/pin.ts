import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  type Stats,
} from "node:fs";
import { basename, dirname } from "node:path";
import { mountedPath } from "./views.js";

/** A file or folder that was found at its judged path, and is held on to. */
export interface Pin {
  /** On Linux this leads to that very file whatever happens to its path. Elsewhere it is the path. */
  readonly handle: string;
  readonly stats: Stats;
  open(flags: number): number;
  release(): void;
}

/** The path no longer leads where it led when it was judged. */
export class PathChanged extends Error {
  override readonly message = "another process has just changed it";
}

/** Opens a name without opening the file, so a device or a pipe notices nothing. Node omits it. */
const O_PATH = 0o10000000;

let hasProc: boolean | undefined;

/** `real` must be free of links. Throws PathChanged if a link has been put in its way since. */
export function pin(real: string): Pin {
  hasProc ??= process.platform === "linux" && existsSync("/proc/self/fd");
  return hasProc ? pinByDescriptor(real) : pinByName(real);
}

function pinByDescriptor(real: string): Pin {
  const fd = openSync(real, O_PATH);
  const handle = `/proc/self/fd/${fd}`;
  try {
    if (readlinkSync(handle) !== mountedPath(real)) throw new PathChanged();
    const open = (flags: number): number => openSync(handle, flags);
    return { handle, stats: fstatSync(fd), open, release: () => closeSync(fd) };
  } catch (error) {
    closeSync(fd);
    throw error;
  }
}

/** The best there is without /proc: a folder swapped at the right instant can still get past it. */
export function pinByName(real: string): Pin {
  if (realpathSync.native(real) !== real) throw new PathChanged();
  const stats = lstatSync(real);
  const open = (flags: number): number => {
    const fd = openSync(real, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const opened = fstatSync(fd);
    if (opened.ino === stats.ino && opened.dev === stats.dev) return fd;
    closeSync(fd);
    throw new PathChanged();
  };
  return { handle: real, stats, open, release: () => {} };
}

/**
 * Pins a folder. Where it or its parents are missing, each is made inside a pinned parent, and joins
 * `made`. `top` itself is never made.
 */
export function pinOrMakeFolder(real: string, top: string, made: string[]): Pin {
  try {
    return pin(real);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || real === top) throw error;
  }
  const parent = pinOrMakeFolder(dirname(real), top, made);
  try {
    mkdirSync(`${parent.handle}/${basename(real)}`, 0o755);
    made.push(real);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    parent.release();
  }
  return pin(real);
}
