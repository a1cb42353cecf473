import { createPacer } from "@yantra/core";
import { isParkingName } from "../changes/parking.js";
import { createFolderReader, type FolderReader, type Keep, type Unkept } from "../changes/state.js";
import { isTemporaryName } from "../disk/replace.js";
import { CLOCK_TICK_MS, identityOf, isUnchanged, looksSame, type Stamp } from "../disk/stamp.js";
import { type IgnoreRules, rulesAt, rulesBelow } from "../git/ignore-rules.js";
import { type IndexEntry, named, pathOf } from "./entry.js";
import {
  latestChangeIn,
  outerRulesVersion,
  type Regenerable,
  rulesVersionOf,
} from "./regenerable.js";
import {
  copiedBytes,
  folderOf,
  isFolder,
  isKept,
  isSameList,
  type SnapshotFolder,
  type SnapshotLeaf,
  type SnapshotNode,
  whyUnkept,
} from "./snapshot.js";
import type { WorkspaceIndex } from "./workspace-index.js";

export interface SnapshotOptions {
  readonly index: WorkspaceIndex;
  denies(path: string, isFolder: boolean): Promise<boolean>;
  /** Without it, every folder is kept. */
  readonly regenerable?: Regenerable;
  /** Whether a file of this size may be copied, beside the bytes that the snapshot holds already. */
  hasRoom(size: number, heldBytes: number): boolean;
  readonly copy: Keep;
  /** For a file that there is no room for. */
  readonly link: Keep;
  /** Of all the files and folders. Past it, the problem is `large`. */
  readonly maxCount: number;
  /** Once this says so, the problem is `stopped`. The next snapshot goes on from there. */
  shouldStop?(): boolean;
  /**
   * For a snapshot after a command: the one before it, and when that was begun. Whatever was there stays
   * kept or not kept as it was then, also under a new name or new ignore rules, so that the two compare.
   */
  readonly since?: { readonly snapshot: SnapshotFolder; readonly time: number };
}

/** The folder that is being visited. */
interface Parent {
  /** Of the rules that hold in it. They are only loaded for a folder that may be regenerable. */
  readonly version: string;
  rules(): IgnoreRules;
  readonly isInRepository: boolean;
}

const AGAIN = "again";

/** The tree below `root`, if that can be read. Only what has changed since `last` is visited, read and kept. */
export async function takeSnapshot(
  root: IndexEntry,
  last: SnapshotFolder | undefined,
  options: SnapshotOptions,
): Promise<{ snapshot: SnapshotFolder | undefined; problem?: "stopped" | "large" }> {
  const { index, regenerable, since } = options;
  const pacer = createPacer();
  const unkeptBefore = once(() => unkeptByInode(since?.snapshot));
  let [count, heldBytes] = [0, last?.bytes ?? 0];
  let problem: "stopped" | "large" | undefined;

  async function visitFolder(
    folder: IndexEntry,
    stamp: Stamp,
    entries: readonly IndexEntry[],
    old: SnapshotFolder | undefined,
    outer: Parent,
  ): Promise<SnapshotFolder> {
    const parent = { ...outer, version: outer.version + rulesVersionOf(index, folder, entries) };
    const reader = createFolderReader(pathOf(folder));
    const nodes: SnapshotNode[] = [];
    let judgedBy: string | undefined;
    try {
      for (let at = 0; at < entries.length; at++) {
        const entry = entries[at] as IndexEntry;
        const likely = old?.nodes[at];
        const before = likely?.name === entry.name ? likely : old && named(old.nodes, entry.name);
        const isCurrent =
          before?.source === entry &&
          (since || (before.judgedBy ?? parent.version) === parent.version);
        if (!isCurrent && !problem && pacer.isDue()) {
          await pacer.pause();
          if (options.shouldStop?.()) problem = "stopped";
        }
        // What is not reached stays as it was known, for the next snapshot to check.
        const node = isCurrent || problem ? before : await examine(entry, before, parent, reader);
        if (!node) continue;
        nodes.push(node);
        if (node.judgedBy !== undefined && judgedBy !== AGAIN)
          judgedBy = node.judgedBy === parent.version ? outer.version : AGAIN;
        // A folder that was visited has counted its own contents.
        count += isCurrent && isFolder(node) ? node.count + 1 : 1;
        if (count > options.maxCount) problem = "large";
      }
    } finally {
      reader.close();
    }
    const isSame = old && looksSame(old.stamp, stamp) && isSameList(nodes, old.nodes);
    const node = isSame ? old : folderOf(folder.name, stamp, nodes);
    [node.source, node.judgedBy] = [problem ? undefined : folder, judgedBy];
    return node;
  }

  async function examine(
    entry: IndexEntry,
    before: SnapshotNode | undefined,
    parent: Parent,
    reader: FolderReader,
  ): Promise<SnapshotNode | undefined> {
    const stamp = index.stamp(entry);
    if (!stamp || isTemporaryName(entry.name) || isParkingName(entry.name)) return undefined;
    if (entry.type === "folder") return examineFolder(entry, stamp, before, parent);

    const old = isFolder(before) ? undefined : before;
    const hasRoom = options.hasRoom(stamp.size, heldBytes - copiedBytes(old));
    const isAsBefore = old !== undefined && isUnchanged(old.stamp, stamp);
    let leaf: SnapshotLeaf;
    if (isAsBefore && (lacksRoom(old) ? since || !hasRoom : isKept(old))) leaf = old;
    else {
      // Of a symlink, only where it leads is kept.
      const why =
        whyStillUnkept(stamp, before) ??
        (entry.type !== "link" && (await options.denies(pathOf(entry), false))
          ? "denied"
          : undefined);
      const reading = why
        ? { state: why, stamp }
        : await reader.read(entry.name, entry.type, stamp, hasRoom ? options.copy : options.link);
      const { state } = reading;
      leaf =
        isAsBefore && old.state === state
          ? old
          : { name: entry.name, stamp: reading.stamp, state, source: entry };
      if ("isLinked" in reading) leaf = { ...leaf, isLinked: true };
      heldBytes += copiedBytes(leaf) - copiedBytes(old);
    }
    leaf.source = entry;
    if (lacksRoom(leaf) || leaf.state === "denied") leaf.judgedBy = AGAIN;
    return leaf;
  }

  async function examineFolder(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    parent: Parent,
  ): Promise<SnapshotNode> {
    const { name } = entry;
    const path = pathOf(entry);
    const wasEntered = isFolder(before);
    const still = whyStillUnkept(stamp, before);
    if (
      still === "denied" ||
      ((!wasEntered || !before.source) && (await options.denies(path, true)))
    )
      return unentered(entry, stamp, before, "denied");
    const listing = index.list(entry);
    if (!listing || listing.isShut) return unentered(entry, stamp, before, "unreadable");

    const isInRepository = parent.isInRepository || name === ".git";
    const isCandidate = !isInRepository && regenerable?.isCandidate(entry, listing.entries);
    const wasKept =
      since &&
      ((wasEntered && identityOf(before.stamp) === identityOf(stamp)) ||
        (stamp.bornMs ?? since.time) < since.time - CLOCK_TICK_MS);
    const isConfirmed = Boolean(isCandidate && regenerable?.isConfirmed(entry, parent.rules()));
    const isLeftOut = still === "regenerable" || (isConfirmed && !wasKept);
    const node = isLeftOut
      ? unentered(entry, stamp, before, "regenerable")
      : await visitFolder(entry, stamp, listing.entries, wasEntered ? before : undefined, {
          version: parent.version,
          rules: once(() => rulesBelow(parent.rules(), name, path)),
          isInRepository,
        });
    if (isLeftOut !== isConfirmed) node.judgedBy = AGAIN;
    else if (isLeftOut || (isCandidate && node.judgedBy !== AGAIN)) node.judgedBy = parent.version;
    return node;
  }

  /** After a command, why this very file or folder was not kept before it. */
  function whyStillUnkept(stamp: Stamp, before: SnapshotNode | undefined): Unkept | undefined {
    if (!since) return undefined;
    if (whyUnkept(before) === "denied") return "denied";
    const known = unkeptBefore().get(stamp.ino);
    if (!known || known.stamp.bornMs !== stamp.bornMs) return undefined;
    const isSame = known.sample
      ? stamp.bornMs !== undefined || known.name === before?.name
      : known.stamp.mtimeMs === stamp.mtimeMs;
    return isSame && known.state !== "unreadable" ? whyUnkept(known) : undefined;
  }

  function unentered(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    state: Unkept,
  ): SnapshotLeaf {
    const old = isFolder(before) ? undefined : before;
    if (old?.source === entry && old.state === state) return old;
    // The index gives a new entry for any change that it has heard of, however deep.
    const changedMs =
      old?.source && looksSame(old.stamp, stamp) ? Date.now() : latestChangeIn(index, entry);
    const sample = { count: index.list(entry)?.entries.length ?? 0, changedMs };
    return {
      name: entry.name,
      stamp,
      state,
      sample,
      source: entry,
      judgedBy: state === "denied" ? AGAIN : undefined,
    };
  }

  const [stamp, listing, path] = [index.stamp(root), index.list(root), pathOf(root)];
  if (!stamp || !listing || listing.isShut) return { snapshot: undefined };
  const snapshot = await visitFolder(root, stamp, listing.entries, last, {
    version: regenerable ? outerRulesVersion(path) : "",
    rules: once(() => rulesAt(path, path)),
    isInRepository: false,
  });
  return { snapshot, problem };
}

const lacksRoom = (leaf: SnapshotLeaf): boolean =>
  leaf.isLinked === true || leaf.state === "oversized";

function unkeptByInode(snapshot: SnapshotFolder | undefined): Map<number, SnapshotLeaf> {
  return new Map(snapshot?.uncopied.filter(whyUnkept).map((leaf) => [leaf.stamp.ino, leaf]));
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
