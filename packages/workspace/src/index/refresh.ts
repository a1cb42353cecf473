// Brings the known part of the tree up to date. It never reads what nobody has asked about.
import { createPacer } from "@yantra/core";
import { peek } from "../disk/peek.js";
import { isUnchanged, looksSame, stampOf } from "../disk/stamp.js";
import type { ChangeFeed } from "./change-feed.js";
import { type KnownEntry, type Listing, newEntry, pathOf } from "./entry.js";
import { readListing } from "./listing.js";
import type { Suspect } from "./suspects.js";

/**
 * The tree as it is now. It shares each entry that has not changed with `root`. In an overlay, a folder's stamp does
 * not show that the real folder below it has gained or lost a name.
 */
export function refreshTree(
  root: KnownEntry,
  suspects: Suspect,
  feed: ChangeFeed | undefined,
  isOverlay: boolean,
): Promise<KnownEntry> {
  const pacer = createPacer();

  function forget(entry: KnownEntry): void {
    if (entry.stamp === undefined) return;
    feed?.forget(pathOf(entry));
    entry.listing?.entries.forEach(forget);
  }
  /** The new entry knows nothing yet, so whoever needs it reads it afresh. */
  function replace(entry: KnownEntry): KnownEntry {
    forget(entry);
    return newEntry(entry.parent, entry);
  }

  function checkFile(entry: KnownEntry, suspect: Suspect | undefined): KnownEntry {
    if (suspect?.action === "replace") return replace(entry);
    if (entry.stamp === undefined) return entry;
    return isUnchanged(entry.stamp ?? undefined, peek(pathOf(entry))) ? entry : replace(entry);
  }

  async function checkFolder(
    folder: KnownEntry,
    suspect: Suspect | undefined,
    isInScan: boolean,
  ): Promise<KnownEntry> {
    if (suspect?.action === "replace") return replace(folder);
    const { stamp: before, listing: known } = folder;
    if (before === undefined) return folder;
    const path = pathOf(folder);
    const isScan = isInScan || suspect?.action === "scan";
    // The event that told of the end of its watch may be one that was lost.
    const stats = isScan && feed ? feed.follow(path, true) : peek(path);
    if (!before || !stats?.isDirectory() || stats.ino !== before.ino) return replace(folder);

    const stamp = stampOf(stats);
    const listed =
      known === undefined || (!isOverlay && isUnchanged(before, stats))
        ? known
        : readListing(path, known ?? undefined);
    if (listed?.isShut !== known?.isShut || stamp.mode !== before.mode) return replace(folder);
    if (listed && known && listed !== known) {
      const kept = new Set(listed.entries);
      for (const entry of known.entries) if (!kept.has(entry)) forget(entry);
    }
    const listing = listed && (await checkEntries(listed, suspect, isScan));
    if (!looksSame(before, stamp) || !isSameListing(listing, known)) {
      return { ...folder, stamp, listing };
    }
    folder.stamp = stamp;
    return folder;
  }

  async function checkEntries(
    listing: Listing,
    suspect: Suspect | undefined,
    isScan: boolean,
  ): Promise<Listing> {
    let entries: KnownEntry[] | undefined;
    for (let at = 0; at < listing.entries.length; at++) {
      const entry = listing.entries[at] as KnownEntry;
      const inner = suspect?.below.get(entry.name);
      if (!inner && (!isScan || entry.stamp === undefined)) continue;
      const now =
        entry.type === "folder" ? await checkFolder(entry, inner, isScan) : checkFile(entry, inner);
      if (now !== entry) {
        entries ??= [...listing.entries];
        entries[at] = now;
      }
      if (pacer.isDue()) await pacer.pause();
    }
    return entries ? { ...listing, entries } : listing;
  }

  return checkFolder(root, suspects, false);
}

function isSameListing(a: KnownEntry["listing"], b: KnownEntry["listing"]): boolean {
  if (a === b || !a || !b) return a === b;
  return (
    a.entries.length === b.entries.length && a.entries.every((entry, at) => entry === b.entries[at])
  );
}
