// What each apply brought over, which is the base of the next. In the draft's folder:
//
//   applies/ID.json     written before the apply with this entry id changes anything
//   applies/ID.state    "done" or "undone", as the workspace's log last had it
//   bases/              a store of the contents that the draft's journal lacks
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { standingOf } from "@yantra/journal/internal";
import { peek, saveStateFile } from "@yantra/workspace";
import {
  type Change,
  type DraftRecord,
  type Found,
  isSameState,
  type State,
} from "@yantra/workspace/internal";

/** `before` and `after` are the real states. */
export interface Settled extends Change {
  readonly draft?: State;
}

interface Stored {
  readonly id: string;
  readonly order: number;
  readonly paths: readonly Settled[];
}

interface Applied {
  readonly settled: Settled;
  readonly isUndone: boolean;
  readonly isSwept: boolean;
}

export interface Applies {
  /** The draft's state at the latest apply of this path that still holds. */
  latest(path: string, real: Found): Settled | undefined;
  readonly paths: readonly string[];
}

const folderOf = ({ folder }: DraftRecord): string => join(folder, "applies");

const namesIn = (folder: string): string[] =>
  peek(folder) ? readdirSync(folder).filter((name) => /^[\w-]+\.json$/.test(name)) : [];

export async function saveApply(
  record: DraftRecord,
  id: string,
  paths: readonly Settled[],
  keepBases: (paths: readonly Settled[]) => Promise<void>,
): Promise<void> {
  const folder = folderOf(record);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await keepBases(paths);
  const stored: Stored = { id, order: namesIn(folder).length, paths };
  await saveStateFile(join(folder, `${id}.json`), JSON.stringify(stored));
}

export function markLogged(record: DraftRecord, id: string, state = "done"): void {
  try {
    writeFileSync(join(folderOf(record), `${id}.state`), state);
  } catch {
    // The log tells the same until it is swept, and the next plan tries again.
  }
}

export function readApplies(record: DraftRecord, journalFolder: string): Applies {
  const folder = folderOf(record);
  const all = namesIn(folder)
    .map((name): Stored => JSON.parse(readFileSync(join(folder, name), "utf8")))
    .sort((a, b) => a.order - b.order);
  const standing = standingOf(
    journalFolder,
    all.map(({ id }) => id),
  );
  const byPath = new Map<string, Applied[]>();
  for (const { id, paths } of all) {
    const file = join(folder, `${id}.state`);
    const lastSeen = peek(file) && readFileSync(file, "utf8");
    const state = standing.get(id) ?? lastSeen;
    if (state !== lastSeen) markLogged(record, id, state);
    if (state !== "done" && state !== "undone") continue;
    for (const settled of paths) {
      const own = { settled, isUndone: state === "undone", isSwept: !standing.has(id) };
      byPath.set(settled.path, [own, ...(byPath.get(settled.path) ?? [])]);
    }
  }
  return {
    paths: [...byPath.keys()],
    latest: (path, real) => byPath.get(path)?.find((it) => stillHolds(it, real))?.settled,
  };
}

function stillHolds(
  { settled: { before, after }, isUndone, isSwept }: Applied,
  real: Found,
): boolean {
  const isRealLike = (state: State | undefined): boolean =>
    typeof real !== "string" && isSameState(real, state) && !isSameState(before, after);
  // After an undo, the user may have taken the same change by merging the draft's branch.
  if (isUndone) return isRealLike(after);
  // An undo may have been swept away unseen. Then only the file can tell.
  return !(isSwept && isRealLike(before));
}
