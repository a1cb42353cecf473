// An overlay tells of what is done through it, but not of changes to the real folders below. Those show in the
// draft too, and a new `.env` needs its cover there as well.
import { ownPath } from "../disk/views.js";
import { IN, type Inotify, type InotifyEvent } from "./inotify.js";

/** After these, the overlay may still show what a name used to lead to, or that it led nowhere. */
const STALING: number =
  IN.CREATE | IN.DELETE | IN.MOVED_FROM | IN.MOVED_TO | IN.ATTRIB | IN.Q_OVERFLOW;

/** Watches the real folder under each of an overlay's, and gives its events as that folder's own. */
export function withRealLayer(inotify: Inotify, freshen: () => void): Inotify {
  const [realWatchOf, ownerOf] = [new Map<number, number>(), new Map<number, number>()];
  function removeReal(watch: number): void {
    const real = realWatchOf.get(watch);
    if (real !== undefined && ownerOf.get(real) === watch) {
      inotify.remove(real);
      ownerOf.delete(real);
    }
    realWatchOf.delete(watch);
  }
  return {
    ...inotify,
    add(path, mask) {
      const watch = inotify.add(path, mask);
      if (typeof watch !== "number" || !(mask & IN.ONLYDIR)) return watch;
      const real = inotify.add(ownPath(path), mask);
      if (real === "exhausted") return real;
      if (real !== realWatchOf.get(watch)) removeReal(watch);
      if (real === "failed") return watch;
      realWatchOf.set(watch, real);
      ownerOf.set(real, watch);
      return watch;
    },
    remove(watch): void {
      removeReal(watch);
      inotify.remove(watch);
    },
    drain(): InotifyEvent[] {
      const events = inotify.drain();
      const isReal = ({ watch }: InotifyEvent): boolean => ownerOf.has(watch) || watch < 0;
      if (events.some((it) => isReal(it) && it.mask & STALING)) freshen();
      return events.map((it) => ({ ...it, watch: ownerOf.get(it.watch) ?? it.watch }));
    },
  };
}
