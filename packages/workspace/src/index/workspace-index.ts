import { basename, dirname } from "node:path";
import { pathBelow, processWarning } from "@yantra/core/internal";
import pLimit from "p-limit";
import type { Warn } from "../disk/lock.js";
import { peek } from "../disk/peek.js";
import { typeOf } from "../disk/read.js";
import { type Stamp, stampOf } from "../disk/stamp.js";
import { ownPath, viewAt } from "../disk/views.js";
import { type ChangeFeed, openChangeFeed } from "./change-feed.js";
import {
  type IndexEntry,
  type KnownEntry,
  type Listing,
  named,
  newEntry,
  pathOf,
} from "./entry.js";
import { readListing } from "./listing.js";
import { refreshTree } from "./refresh.js";
import { type Suspect, suspectsOf } from "./suspects.js";

/**
 * A folder's tree, in memory. It reads a file's or a folder's details when they are first asked for,
 * and keeps those up to date from then on.
 */
export interface WorkspaceIndex {
  /**
   * Resolves to the root, with every change made so far. With `since`, a time by `performance.now()`,
   * a scan that began after that time and has only just ended is not repeated.
   */
  refresh(since?: number): Promise<IndexEntry>;
  /** Undefined for a folder that cannot be listed. */
  list(folder: IndexEntry): Listing | undefined;
  /** Undefined for an entry that has gone, or cannot be examined. */
  stamp(entry: IndexEntry): Stamp | undefined;
  /** The entry at an absolute path below `folder`. No symlink is followed. */
  find(folder: IndexEntry, path: string): IndexEntry | undefined;
  close(): void;
}

const SCAN_HOLDS_MS = 1000;
const SCAN_ALL: Suspect = { action: "scan", below: new Map() };

function hasFolder(paths: Iterable<string>): boolean {
  for (const path of paths) if (peek(ownPath(path))?.isDirectory()) return true;
  return false;
}

/** `openFeed` is called at the first refresh. Without a feed, each refresh is a scan. */
export function createIndex(
  rootPath: string,
  openFeed?: () => Promise<ChangeFeed | undefined>,
): WorkspaceIndex {
  const inTurn = pLimit(1);
  const unread = (): KnownEntry =>
    newEntry(dirname(rootPath), { name: basename(rootPath), type: "folder" });
  let root = unread();
  let feed: ChangeFeed | undefined;
  let [isFirst, isClosed] = [true, false];
  let lastScan: { began: number; ended: number } | undefined;

  async function refresh(since = Number.POSITIVE_INFINITY): Promise<IndexEntry> {
    if (isFirst) feed = await openFeed?.();
    if (isClosed) feed?.close();
    isFirst = false;
    const began = performance.now();
    const wasJustScanned =
      lastScan !== undefined && lastScan.began >= since && began - lastScan.ended < SCAN_HOLDS_MS;
    const report = feed?.report();
    if (!report && wasJustScanned) return root;
    const overlay = viewAt(rootPath)?.overlay;
    // No event tells of a change under a folder that has no watch.
    if (
      !report ||
      (report.unwatched.size > 0 && !wasJustScanned && overlay && hasFolder(report.unwatched))
    )
      overlay?.freshen();
    try {
      root = await refreshTree(
        root,
        report ? suspectsOf(root, report, wasJustScanned) : SCAN_ALL,
        feed,
        overlay !== undefined,
      );
    } catch (error) {
      // The report has been used up, so nothing that is known can be trusted.
      root = unread();
      throw error;
    }
    if (!wasJustScanned) lastScan = { began, ended: performance.now() };
    return root;
  }

  function stamp(entry: KnownEntry): Stamp | undefined {
    if (entry.stamp === undefined) {
      const path = pathOf(entry);
      const stats = feed ? feed.follow(path, entry.type === "folder") : peek(path);
      entry.stamp = stats && typeOf(stats) === entry.type ? stampOf(stats) : null;
    }
    return entry.stamp ?? undefined;
  }

  function list(folder: KnownEntry): Listing | undefined {
    if (folder.listing === undefined) {
      folder.listing =
        folder.type === "folder" && stamp(folder) ? readListing(pathOf(folder)) : null;
    }
    return folder.listing ?? undefined;
  }

  return {
    refresh: (since) => inTurn(refresh, since),
    stamp,
    list,
    find(folder, path): IndexEntry | undefined {
      let found: IndexEntry | undefined = folder;
      for (const name of pathBelow(pathOf(folder), path)?.split("/") ?? [""]) {
        found = found && named(list(found)?.entries ?? [], name);
      }
      return found;
    },
    close(): void {
      isClosed = true;
      feed?.close();
    },
  };
}

const shared = new Map<string, { readonly index: WorkspaceIndex; users: number }>();

/** The index of a folder that this whole process shares. It lasts until each user has closed it. */
export function openIndex(rootPath: string, warn: Warn = processWarning): WorkspaceIndex {
  const open = shared.get(rootPath) ?? {
    index: createIndex(rootPath, () => openChangeFeed(warn, viewAt(rootPath)?.overlay)),
    users: 0,
  };
  shared.set(rootPath, open);
  open.users++;
  let isClosed = false;
  return {
    ...open.index,
    close(): void {
      if (isClosed) return;
      isClosed = true;
      if (--open.users > 0) return;
      shared.delete(rootPath);
      open.index.close();
    },
  };
}
