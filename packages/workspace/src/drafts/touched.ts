// Where to look for a draft's changes.
import { peek } from "../disk/peek.js";
import { tryReadFolder } from "../disk/read.js";
import { type Marks, markOf, readMarks } from "./copy.js";
import { upperPathOf } from "./overlay.js";
import type { DraftRecord } from "./record.js";

/** A name that the draft may have changed, made or deleted, or that has such a name below it. */
interface Touched {
  readonly name: string;
  /** False for a real file that the draft hides but may never have seen, as in a folder that it has removed. */
  readonly isCertain: boolean;
}

/** Takes a folder's own path. */
export type TouchedIn = (folder: string) => readonly Touched[];

export function createTouched(record: DraftRecord, root: string): TouchedIn {
  return record.kind === "overlay" ? inOverlay(record, root) : inCopy(record, root);
}

function inOverlay(record: DraftRecord, root: string): TouchedIn {
  return (folder) => {
    const upper = new Set(namesIn(upperPathOf(record, folder)));
    const shown = new Set(namesIn(root + folder));
    const hidden = namesIn(folder).filter((name) => !upper.has(name) && !shown.has(name));
    return [
      ...[...upper].map((name) => ({ name, isCertain: true })),
      ...hidden.map((name) => ({ name, isCertain: false })),
    ];
  };
}

/** It answers for each folder as that was when it was first asked about. */
function inCopy(record: DraftRecord, root: string): TouchedIn {
  let marks: Marks | undefined;
  const known = new Map<string, readonly Touched[]>();
  function touchedIn(folder: string): readonly Touched[] {
    marks ??= readMarks(record);
    const [before, now] = [marks.get(folder) ?? new Map(), new Set(namesIn(root + folder))];
    function isTouched(name: string): boolean {
      const stats = now.has(name) ? peek(`${root}${folder}/${name}`) : undefined;
      // A name that is not UTF-8 is listed, and cannot be examined.
      if (!stats) return now.has(name) !== before.has(name);
      if (markOf(stats) !== before.get(name)) return true;
      return stats.isDirectory() && touchedIn(`${folder}/${name}`).length > 0;
    }
    const found =
      known.get(folder) ??
      [...new Set([...before.keys(), ...now])]
        .filter(isTouched)
        .map((name) => ({ name, isCertain: true }));
    known.set(folder, found);
    return found;
  }
  return touchedIn;
}

const namesIn = (folder: string): string[] => tryReadFolder(folder).map(({ name }) => name);
