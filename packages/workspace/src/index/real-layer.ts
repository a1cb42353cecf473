// An overlay tells of what is done through it, but not of changes to the real folders below. Those show in the
// draft too, and a new `.env` needs its cover there as well.

import type { Stats } from "node:fs";
import { peek } from "../disk/peek.js";
import { freshenIfStale } from "../disk/stale-view.js";
import { ownPath, type View } from "../disk/views.js";
import { IN, type Inotify, type InotifyEvent } from "./inotify.js";

/** What the change feed works with. */
export interface Watcher extends Inotify {
  /** In place of `lstat`, for anything but a folder. */
  peekFile?(path: string): Stats | undefined;
}

/** After these, the overlay may still show what a name used to lead to, or that it led nowhere. */
const STALING: number =
  IN.CREATE | IN.DELETE | IN.MOVED_FROM | IN.MOVED_TO | IN.ATTRIB | IN.Q_OVERFLOW;

/**
 * Watches the real folder under each of an overlay's, and gives its events as that folder's own. A lookup through an
 * overlay costs four times a plain one. So it watches no files, and examines the real ones where the draft has none.
 */
export function withRealLayer(
  inotify: Inotify,
  { upper, freshen }: NonNullable<View["overlay"]>,
): Watcher {
  /** A folder may have changed before its watch began. */
  let mayBeStale = true;
  let last: { folder: string; real: string | undefined } | undefined;
  const [realWatchOf, ownerOf] = [new Map<number, number>(), new Map<number, number>()];
  const folderOf = new Map<number, string>();

  /** Looking everything up again slows the next command, so a file's event counts only if it has left the view stale. */
  function catchUp(events: readonly InotifyEvent[]): void {
    const own = events.filter(
      ({ watch, mask }) => mask & STALING && (watch < 0 || ownerOf.has(watch)),
    );
    const pathOf = ({ watch, name }: InotifyEvent): string =>
      `${folderOf.get(ownerOf.get(watch) ?? -1)}/${name}`;
    const cannotTell = (it: InotifyEvent): boolean =>
      Boolean(it.mask & (IN.ISDIR | IN.Q_OVERFLOW)) ||
      (Boolean(it.mask & IN.ATTRIB) && !peek(upper + ownPath(pathOf(it))));
    if (mayBeStale || own.some(cannotTell)) freshen();
    else [...new Set(own.map(pathOf))].some(freshenIfStale);
    mayBeStale = false;
  }
  function removeReal(watch: number): void {
    const real = realWatchOf.get(watch);
    if (real !== undefined && ownerOf.get(real) === watch) {
      inotify.remove(real);
      ownerOf.delete(real);
    }
    realWatchOf.delete(watch);
    folderOf.delete(watch);
  }
  return {
    ...inotify,
    peekFile(path): Stats | undefined {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (last?.folder !== folder)
        last = { folder, real: peek(upper + ownPath(folder)) ? undefined : ownPath(folder) };
      return peek(last.real ? last.real + path.slice(folder.length) : path);
    },
    add(path, mask) {
      const watch = mask & IN.ONLYDIR ? inotify.add(path, mask) : "failed";
      if (typeof watch !== "number") return watch;
      const real = inotify.add(ownPath(path), mask);
      if (real === "exhausted") return real;
      if (real !== realWatchOf.get(watch)) removeReal(watch);
      if (real === "failed") return watch;
      mayBeStale ||= !realWatchOf.has(watch);
      realWatchOf.set(watch, real);
      ownerOf.set(real, watch);
      folderOf.set(watch, path);
      return watch;
    },
    remove(watch): void {
      removeReal(watch);
      inotify.remove(watch);
    },
    drain(): InotifyEvent[] {
      last = undefined;
      const events = inotify.drain();
      catchUp(events);
      return events.map((it) => ({ ...it, watch: ownerOf.get(it.watch) ?? it.watch }));
    },
  };
}
