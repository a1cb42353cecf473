// Says where the index must look again. Whatever it cannot watch, it says to scan: a failure here
// costs time, and never hides a change.
import { readFileSync, type Stats, statfsSync } from "node:fs";
import { endianness } from "node:os";
import type { Warn } from "../disk/lock.js";
import { peek } from "../disk/peek.js";
import { ownPath, type View, viewAt } from "../disk/views.js";
import { childPath } from "./entry.js";
import { IN, type InotifyEvent, openInotify } from "./inotify.js";
import { type Watcher, withRealLayer } from "./real-layer.js";

export interface FeedReport {
  /** Paths that were written, made, removed or renamed. */
  readonly changed: ReadonlySet<string>;
  /** Folders whose own times or permissions were set. */
  readonly touched: ReadonlySet<string>;
  /** Paths that no event would tell of. Each must be scanned, with all that is below it. */
  readonly unwatched: ReadonlySet<string>;
  /** Events were lost, so everything must be scanned. */
  readonly isIncomplete: boolean;
  /** Whether some file could have gained a hard link without an event for its own path. */
  readonly mayMissLinks: boolean;
}

export interface ChangeFeed {
  /** Reports this path's changes from now on, and then gives its `lstat`. */
  follow(path: string, isFolder: boolean): Stats | undefined;
  forget(path: string): void;
  /** All since the last report. Undefined once the feed has given up. */
  report(): FeedReport | undefined;
  close(): void;
}

const FOLDER_EVENTS: number =
  IN.MODIFY |
  IN.ATTRIB |
  IN.CLOSE_WRITE |
  IN.MOVED_FROM |
  IN.MOVED_TO |
  IN.CREATE |
  IN.DELETE |
  IN.DELETE_SELF |
  IN.MOVE_SELF |
  IN.ONLYDIR |
  IN.DONT_FOLLOW;
/** A folder hears of writes through its own names. Only the file itself hears that it has gained another. */
const FILE_EVENTS: number = IN.ATTRIB | IN.DONT_FOLLOW;

/** By the magic numbers of statfs(2). Other file systems may be changed from elsewhere, with no event here. */
const LOCAL_FILE_SYSTEMS: readonly number[] = Object.values({
  ext4: 0xef53,
  xfs: 0x58465342,
  btrfs: 0x9123683e,
  f2fs: 0xf2f52010,
  zfs: 0x2fc12fc1,
  bcachefs: 0xca451a4e,
  tmpfs: 0x01021994,
  overlay: 0x794c7630,
});

/** An overlay is as local as the real files under it. */
const realOrSelf = (path: string): string =>
  viewAt(path)?.overlay && peek(ownPath(path)) ? ownPath(path) : path;

/** The user's editor and dev server draw on the same limit of watches. */
const SHARE_FOR_FOLDERS = 0.5;
const SHARE_FOR_FILES = 0.1;
const MAX_WATCHES_FOR_FILES = 20_000;
/** And on the same limit of instances, of which a server with many jobs would otherwise take them all. */
const SHARE_OF_INSTANCES = 0.25;

const limitOf = (name: string): number =>
  Number(readFileSync(`/proc/sys/fs/inotify/${name}`, "latin1"));
let openFeeds = 0;

const slower = (reason: string): string =>
  `Each command scans the workspace, which is slow in a large one: ${reason}.`;

/** Undefined where there can be none. `overlay` is that of the draft that it is for. */
export async function openChangeFeed(
  warn: Warn,
  overlay?: View["overlay"],
): Promise<ChangeFeed | undefined> {
  if (process.platform !== "linux" || endianness() !== "LE") return undefined;
  openFeeds++;
  try {
    if (openFeeds > Math.ceil(limitOf("max_user_instances") * SHARE_OF_INSTANCES))
      throw new Error(
        "this process has its share of inotify instances. Raise fs.inotify.max_user_instances",
      );
    const [maxWatches, inotify] = [limitOf("max_user_watches"), await openInotify()];
    function close(): void {
      openFeeds--;
      inotify.close();
    }
    return overlay
      ? createChangeFeed(withRealLayer({ ...inotify, close }, overlay), maxWatches / 2, warn)
      : createChangeFeed({ ...inotify, close }, maxWatches, warn);
  } catch (error) {
    openFeeds--;
    warn(slower((error as Error).message));
    return undefined;
  }
}

export function createChangeFeed(inotify: Watcher, maxWatches: number, warn: Warn): ChangeFeed {
  const pathOf = new Map<number, string>();
  const watchOf = new Map<string, number>();
  const unwatched = new Set<string>();
  const localDevices = new Map<number, boolean>();
  let [isOpen, mayMissLinks] = [true, false];

  function close(): void {
    if (isOpen) inotify.close();
    isOpen = false;
  }

  function watch(path: string, isFolder: boolean): boolean {
    const room = isFolder
      ? maxWatches * SHARE_FOR_FOLDERS
      : Math.min(maxWatches * SHARE_FOR_FILES, MAX_WATCHES_FOR_FILES);
    if (pathOf.size >= room && !watchOf.has(path)) return false;
    const added = inotify.add(path, isFolder ? FOLDER_EVENTS : FILE_EVENTS);
    if (added === "exhausted") {
      // Holding the last of the watches would break the user's other programs.
      close();
      warn(slower("the system gives no more inotify watches. Raise fs.inotify.max_user_watches"));
    }
    if (typeof added !== "number") return false;
    if (watchOf.get(path) !== added) forget(path);
    // One inode has one watch, even if it has two paths.
    const other = pathOf.get(added);
    if (other !== undefined && other !== path) {
      watchOf.delete(other);
      unwatched.add(other);
    }
    pathOf.set(added, path);
    watchOf.set(path, added);
    return true;
  }

  function forget(path: string): void {
    unwatched.delete(path);
    const known = watchOf.get(path);
    if (known === undefined || !isOpen) return;
    inotify.remove(known);
    watchOf.delete(path);
    pathOf.delete(known);
  }

  function isLocal(path: string, stats: Stats): boolean {
    if (stats.isSymbolicLink()) return true;
    try {
      if (!localDevices.has(stats.dev))
        localDevices.set(stats.dev, LOCAL_FILE_SYSTEMS.includes(statfsSync(realOrSelf(path)).type));
    } catch {
      // It has just gone.
    }
    return localDevices.get(stats.dev) ?? false;
  }

  function sort(events: readonly InotifyEvent[]): Pick<FeedReport, "changed" | "touched"> {
    const [changed, touched] = [new Set<string>(), new Set<string>()];
    for (const { watch, mask, name } of events) {
      const watched = pathOf.get(watch);
      if (watched === undefined) continue;
      const isTouch = mask & IN.ISDIR && mask & (IN.ATTRIB | IN.MODIFY);
      (isTouch ? touched : changed).add(name ? childPath(watched, name) : watched);
    }
    return { changed, touched };
  }

  return {
    follow(path, isFolder): Stats | undefined {
      // The watch comes first, so that no change falls between the two.
      const isWatched = isOpen && watch(path, isFolder);
      const stats = isFolder || !inotify.peekFile ? peek(path) : inotify.peekFile(path);
      if (!stats || !isOpen) return stats;
      const isCovered = isLocal(path, stats) && (isFolder ? isWatched : stats.nlink === 1);
      if (isCovered) unwatched.delete(path);
      else unwatched.add(path);
      mayMissLinks ||= !isFolder && !isWatched;
      return stats;
    },
    forget,
    report(): FeedReport | undefined {
      if (!isOpen) return undefined;
      const events = inotify.drain();
      const isIncomplete =
        inotify.haveMountsChanged() || events.some(({ mask }) => mask & IN.Q_OVERFLOW);
      return { ...sort(events), unwatched, isIncomplete, mayMissLinks };
    },
    close,
  };
}
