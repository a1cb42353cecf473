import { createPacer } from "@yantra/core";
import { isParkingName } from "../changes/parking.js";
import { hasGone } from "../changes/state.js";
import { type OpenFolder, openFolder } from "../disk/read.js";
import { isTemporaryName } from "../disk/replace.js";
import { CLOCK_TICK_MS, identityOf, looksSame, type Stamp } from "../disk/stamp.js";
import { type IgnoreRules, rulesAt, rulesBelow } from "../git/ignore-rules.js";
import { type IndexEntry, type Listing, named, pathOf } from "./entry.js";
import { outerRulesVersion, rulesVersionOf } from "./regenerable.js";
import {
  AGAIN,
  folderOf,
  isFolder,
  isSameList,
  type SnapshotFolder,
  type SnapshotNode,
  withOnly,
} from "./snapshot.js";
import { createLeaves, withUnnamed } from "./snapshot-leaves.js";
import type { SnapshotOptions } from "./snapshot-options.js";
import { censusOf } from "./unkept-folders.js";

/** The folder that is being visited. */
interface Parent {
  /** Of the rules that hold in it. They are only loaded for a folder that may be regenerable. */
  readonly version: string;
  rules(): IgnoreRules;
  readonly isInRepository: boolean;
}

/** The tree below `root`, if that can be read. Only what has changed since `last` is visited, read and kept. */
export async function takeSnapshot(
  root: IndexEntry,
  last: SnapshotFolder | undefined,
  options: SnapshotOptions,
): Promise<{ snapshot: SnapshotFolder | undefined; problem?: "stopped" | "large" }> {
  const { index, regenerable, since } = options;
  const pacer = createPacer();
  const leaves = createLeaves(options, last?.bytes ?? 0);
  let count = 0;
  let problem: "stopped" | "large" | undefined;

  async function visitFolder(
    folder: IndexEntry,
    stamp: Stamp,
    { entries, unnamed }: Listing,
    old: SnapshotFolder | undefined,
    outer: Parent,
  ): Promise<SnapshotFolder> {
    const parent = { ...outer, version: outer.version + rulesVersionOf(index, folder, entries) };
    const open = openFolder(pathOf(folder));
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
        const node = isCurrent || problem ? before : await examine(entry, before, parent, open);
        if (!node) continue;
        nodes.push(node);
        if (node.judgedBy !== undefined && judgedBy !== AGAIN)
          judgedBy = node.judgedBy === parent.version ? outer.version : AGAIN;
        // A folder that was visited has counted its own contents.
        count += isCurrent && isFolder(node) ? node.count + 1 : 1;
        if (count > options.maxCount) problem = "large";
      }
    } finally {
      open.close();
    }
    const all = withUnnamed(nodes, unnamed, old);
    const isSame = old && looksSame(old.stamp, stamp) && isSameList(all, old.nodes);
    const node = isSame ? old : folderOf(folder.name, stamp, all);
    [node.source, node.judgedBy] = [problem ? undefined : folder, judgedBy];
    return node;
  }

  function examine(
    entry: IndexEntry,
    before: SnapshotNode | undefined,
    parent: Parent,
    open: OpenFolder,
  ): Promise<SnapshotNode | undefined> | undefined {
    const stamp = index.stamp(entry);
    if (!stamp || isTemporaryName(entry.name) || isParkingName(entry.name)) return undefined;
    return entry.type === "folder"
      ? examineFolder(entry, stamp, before, parent)
      : leaves.file(entry, stamp, before, open);
  }

  async function examineFolder(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    parent: Parent,
  ): Promise<SnapshotNode | undefined> {
    const { name } = entry;
    const path = pathOf(entry);
    const wasEntered = isFolder(before);
    const still = leaves.whyStillUnkept(stamp, before);
    if (
      still === "denied" ||
      ((!wasEntered || !before.source) && (await options.denies(path, true)))
    )
      return leaves.folder(entry, stamp, before, "denied");
    const listing = index.list(entry);
    if (!listing || listing.isShut)
      return hasGone(path, stamp) ? undefined : leaves.folder(entry, stamp, before, "unreadable");

    const isInRepository = parent.isInRepository || name === ".git";
    const isCandidate = !isInRepository && regenerable?.isCandidate(entry, listing.entries);
    const wasKept =
      since &&
      ((wasEntered && identityOf(before.stamp) === identityOf(stamp)) ||
        (stamp.bornMs ?? since.time) < since.time - CLOCK_TICK_MS);
    const isConfirmed =
      Boolean(isCandidate && regenerable?.isConfirmed(entry, parent.rules())) &&
      !(await censusOf(index, entry)).hasRepository;
    const isLeftOut = still === "regenerable" || (isConfirmed && !wasKept);
    const node = isLeftOut
      ? await leaves.folder(entry, stamp, before, "regenerable")
      : await visitFolder(entry, stamp, listing, wasEntered ? before : undefined, {
          version: parent.version,
          rules: once(() => rulesBelow(parent.rules(), name, path)),
          isInRepository,
        });
    if (isLeftOut !== isConfirmed) node.judgedBy = AGAIN;
    else if (isLeftOut || (isCandidate && node.judgedBy !== AGAIN)) node.judgedBy = parent.version;
    return node;
  }

  const [stamp, listing, path] = [index.stamp(root), index.list(root), pathOf(root)];
  if (!stamp || !listing || listing.isShut) return { snapshot: undefined };
  const snapshot = await visitFolder(root, stamp, listing, last, {
    version: regenerable ? outerRulesVersion(path) : "",
    rules: once(() => rulesAt(path, path)),
    isInRepository: false,
  });
  if (await leaves.finish()) return { snapshot, problem };
  return takeSnapshot(root, withOnly(snapshot, Boolean), { ...options, copier: undefined });
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
