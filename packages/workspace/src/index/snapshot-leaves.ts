// What a snapshot holds for each file, and for each folder that it does not enter.
import { readEntry, type Unkept } from "../changes/state.js";
import { mayBeDatabase } from "../disk/open-databases.js";
import type { OpenFolder } from "../disk/read.js";
import { isUnchanged, looksSame, type Stamp } from "../disk/stamp.js";
import { type IndexEntry, pathOf } from "./entry.js";
import {
  AGAIN,
  copiedBytes,
  isFolder,
  isKept,
  nodeAt,
  type SnapshotLeaf,
  type SnapshotNode,
  whyUnkept,
} from "./snapshot.js";
import type { SnapshotOptions } from "./snapshot-options.js";
import { censusOf, latestChangeIn } from "./unkept-folders.js";

/** In each method, `before` is what the last snapshot had under that name. */
export interface Leaves {
  /** For anything but a folder. Undefined if it has just gone. */
  file(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    folder: OpenFolder,
  ): Promise<SnapshotLeaf | undefined>;
  folder(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    why: Unkept,
  ): Promise<SnapshotLeaf>;
  /** After a command, why this very file or folder was not kept before it. */
  whyStillUnkept(stamp: Stamp, before: SnapshotNode | undefined): Unkept | undefined;
  /** Waits for the copier. Resolves to whether it read every file; the others have no hash. */
  finish(): Promise<boolean>;
}

const lacksRoom = (leaf: SnapshotLeaf): boolean =>
  leaf.isLinked === true || leaf.state === "oversized";

/** `lastBytes` were copied for the last snapshot. */
export function createLeaves(options: SnapshotOptions, lastBytes: number): Leaves {
  const { index, since, copier } = options;
  let [heldBytes, unhashed] = [lastBytes, 0];
  let unkeptBefore: Map<number, SnapshotLeaf> | undefined;

  function whyStillUnkept(stamp: Stamp, before: SnapshotNode | undefined): Unkept | undefined {
    if (!since) return undefined;
    if (whyUnkept(before) === "denied") return "denied";
    unkeptBefore ??= new Map(
      since.snapshot.uncopied.filter(whyUnkept).map((leaf) => [leaf.stamp.ino, leaf]),
    );
    const known = unkeptBefore.get(stamp.ino);
    if (!known || known.stamp.bornMs !== stamp.bornMs) return undefined;
    const isSame = known.sample
      ? stamp.bornMs !== undefined || known.name === before?.name
      : known.stamp.mtimeMs === stamp.mtimeMs;
    return isSame && known.state !== "unreadable" ? whyUnkept(known) : undefined;
  }

  const file: Leaves["file"] = async (entry, stamp, before, folder) => {
    const { name, type } = entry;
    const old = isFolder(before) ? undefined : before;
    const hasRoom = options.hasRoom(stamp.size, heldBytes - copiedBytes(old));
    const isAsBefore = old !== undefined && isUnchanged(old.stamp, stamp);
    const isAsKept = isAsBefore && (lacksRoom(old) ? since || !hasRoom : isKept(old));
    // A snapshot that was loaded from the store may have been taken under another policy.
    if (isAsKept && old.source) return describing(entry, old);

    // Of a symlink, only where it leads is kept.
    const why =
      whyStillUnkept(stamp, before) ??
      (type !== "link" && (await options.denies(pathOf(entry), false)) ? "denied" : undefined);
    let leaf: SnapshotLeaf;
    if (why) leaf = isAsBefore && old.state === why ? old : { name, stamp, state: why };
    else if (isAsKept) leaf = old;
    else if (type === "file" && hasRoom && !mayBeDatabase(name) && copier?.takes(stamp.size)) {
      const state = { kind: "file" as const, mode: stamp.mode, hash: "" };
      leaf = { name, stamp, state, source: entry };
      unhashed++;
      const wait = copier.add(entry.parent, name, stamp.size, (hash) => {
        state.hash = hash;
        unhashed--;
      });
      if (wait) await wait;
    } else {
      const { state, ...rest } = await readEntry(
        entry,
        stamp,
        folder,
        hasRoom ? options.copy : options.link,
      );
      if (!state) return undefined;
      leaf = { name, state, ...rest };
    }
    heldBytes += copiedBytes(leaf) - copiedBytes(old);
    return describing(entry, leaf);
  };

  return {
    file,
    whyStillUnkept,
    async folder(entry, stamp, before, state): Promise<SnapshotLeaf> {
      const old = isFolder(before) ? undefined : before;
      if (old?.source === entry && old.state === state) return old;
      // The index gives a new entry for any change that it has heard of, however deep.
      const changedMs =
        old?.source && looksSame(old.stamp, stamp) ? Date.now() : latestChangeIn(index, entry);
      const count =
        state === "regenerable"
          ? (await censusOf(index, entry)).count
          : (index.list(entry)?.entries.length ?? 0);
      const sample = { count, changedMs };
      return describing(entry, { name: entry.name, stamp, state, sample });
    },
    async finish(): Promise<boolean> {
      await copier?.finish();
      return unhashed === 0;
    },
  };
}

const NO_STAMP: Stamp = { ino: 0, size: 0, mode: 0, mtimeMs: 0, ctimeMs: 0, isSettled: true };

/** Adds the names that are not UTF-8. Those files cannot be kept, but their loss can be told. */
export function withUnnamed(
  nodes: SnapshotNode[],
  unnamed: readonly string[],
  old: SnapshotNode | undefined,
): SnapshotNode[] {
  if (unnamed.length === 0) return nodes;
  const leaves = unnamed.map(
    (name): SnapshotNode => nodeAt(old, name) ?? { name, stamp: NO_STAMP, state: "unreadable" },
  );
  return [...nodes, ...leaves].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function describing(entry: IndexEntry, leaf: SnapshotLeaf): SnapshotLeaf {
  leaf.source = entry;
  // There may be room later, and a policy may answer otherwise for another call.
  if (lacksRoom(leaf) || leaf.state === "denied") leaf.judgedBy = AGAIN;
  return leaf;
}
