// From the feed's report to the paths that a refresh visits.
import { pathBelow } from "@yantra/core/internal";
import { peek } from "../disk/peek.js";
import type { FeedReport } from "./change-feed.js";
import { type KnownEntry, pathOf } from "./entry.js";

/** A path to visit, and the names below it to visit too. */
export interface Suspect {
  /** `replace` has certainly changed. `scan` must be compared with the disk, and so must all below it. */
  action?: "replace" | "scan";
  readonly below: Map<string, Suspect>;
}

/** `skipsUnwatched` leaves out the paths that have only just been scanned. */
export function suspectsOf(root: KnownEntry, report: FeedReport, skipsUnwatched: boolean): Suspect {
  const top: Suspect = { action: report.isIncomplete ? "scan" : undefined, below: new Map() };
  const rootPath = pathOf(root);
  function mark(path: string, action: Suspect["action"]): void {
    let suspect = top;
    for (const name of pathBelow(rootPath, path)?.split("/").filter(Boolean) ?? []) {
      const next = suspect.below.get(name) ?? { below: new Map() };
      suspect.below.set(name, next);
      suspect = next;
    }
    suspect.action = action;
  }
  for (const path of report.touched) if (path !== rootPath) mark(path, undefined);
  if (!skipsUnwatched) for (const path of report.unwatched) mark(path, "scan");
  if (report.mayMissLinks)
    for (const path of otherNames(root, report.changed)) mark(path, "replace");
  for (const path of report.changed) mark(path, "replace");
  return top;
}

/** After `ln a b; echo >> b`, only `b` has an event. This finds `a`. */
function otherNames(root: KnownEntry, changed: Iterable<string>): string[] {
  const inodes = new Set<number | undefined>();
  for (const path of changed) {
    const stats = peek(path);
    if (stats?.isFile() && stats.nlink > 1) inodes.add(stats.ino);
  }
  const found: string[] = [];
  function search(entry: KnownEntry): void {
    if (inodes.has(entry.stamp?.ino)) found.push(pathOf(entry));
    entry.listing?.entries.forEach(search);
  }
  if (inodes.size > 0) search(root);
  return found;
}
