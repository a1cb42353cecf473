import { createPacer, type FolderRules, type WorkspaceView } from "@yantra/core";
import { type Keep, readState } from "../changes/state.js";
import { isUnchanged, looksSame, type Stamp } from "../disk/stamp.js";
import { childPath, type IndexEntry, named, pathOf } from "./entry.js";
import {
  isFolder,
  isKept,
  type SnapshotFolder,
  type SnapshotLeaf,
  type SnapshotNode,
  SOURCE,
} from "./snapshot.js";
import type { WorkspaceIndex } from "./workspace-index.js";

interface SnapshotOptions {
  readonly index: WorkspaceIndex;
  readonly view: Pick<WorkspaceView, "denies" | "ignoreRules">;
  readonly keep: Keep;
  /** The most that is kept of one file. */
  readonly maxFileBytes: number;
  /** Of all the contents, and all the files and folders. Past either, the problem is `large`. */
  readonly maxBytes: number;
  readonly maxCount: number;
  /** Past this, the problem is `late`. The next snapshot goes on from where this one stopped. */
  readonly timeLimitMs: number;
}

/** The ignore rules of a folder. They are only loaded where something has changed. */
interface Rules {
  readonly version: string;
  load(): Promise<FolderRules>;
}

/** The tree below `root`. Only what has changed since `last` is visited, read and kept. */
export async function takeSnapshot(
  root: IndexEntry,
  last: SnapshotFolder | undefined,
  { index, view, keep, maxFileBytes, maxBytes, maxCount, timeLimitMs }: SnapshotOptions,
): Promise<{ snapshot: SnapshotFolder; problem?: "late" | "large" }> {
  const [pacer, deadline] = [createPacer(), performance.now() + timeLimitMs];
  const total = { count: 0, bytes: 0 };
  let problem: "late" | "large" | undefined;

  async function visitFolder(
    folder: IndexEntry,
    stamp: Stamp,
    old: SnapshotFolder | undefined,
    outer: Rules,
  ): Promise<SnapshotFolder | undefined> {
    const listing = index.list(folder);
    if (!listing || listing.isShut) return undefined;
    const rules = { version: outer.version + ownRulesVersion(index, folder), load: outer.load };
    const hasSameRules = rules.version === old?.rulesVersion;
    const start = { ...total };

    const nodes: SnapshotNode[] = [];
    for (const [at, entry] of listing.entries.entries()) {
      const likely = old?.nodes[at];
      const before = likely?.name === entry.name ? likely : old && named(old.nodes, entry.name);
      const isCurrent = hasSameRules && before?.[SOURCE] === entry;
      // What is not reached in time stays as it was known, for the next snapshot to check.
      const node =
        isCurrent || problem ? before : await examine(entry, before, rules, hasSameRules);
      if (!node) continue;
      nodes.push(node);
      // A folder that was visited has counted its own contents.
      const isUnvisited = isCurrent && isFolder(node);
      total.count += isUnvisited ? node.count + 1 : 1;
      total.bytes += isUnvisited ? node.bytes : isKept(node) ? node.stamp.size : 0;
      if (total.count > maxCount || total.bytes > maxBytes) problem = "large";
    }
    const isSame =
      hasSameRules &&
      looksSame(old.stamp, stamp) &&
      nodes.length === old.nodes.length &&
      nodes.every((node, at) => node === old.nodes[at]);
    if (isSame) return old;
    const rulesVersion = problem && !hasSameRules ? "unfinished" : rules.version;
    return {
      name: folder.name,
      stamp,
      nodes,
      rulesVersion,
      count: total.count - start.count,
      bytes: total.bytes - start.bytes,
    };
  }

  async function examine(
    entry: IndexEntry,
    before: SnapshotNode | undefined,
    rules: Rules,
    hasSameRules: boolean,
  ): Promise<SnapshotNode | undefined> {
    if (pacer.isDue()) await pacer.pause();
    if (performance.now() > deadline) {
      problem = "late";
      return before;
    }
    const stamp = index.stamp(entry);
    const node = stamp && (await describe(entry, stamp, before, rules, hasSameRules));
    if (node && !problem) node[SOURCE] = entry;
    return node;
  }

  async function describe(
    entry: IndexEntry,
    stamp: Stamp,
    before: SnapshotNode | undefined,
    rules: Rules,
    hasSameRules: boolean,
  ): Promise<SnapshotNode> {
    const { name, type } = entry;
    const isDirectory = type === "folder";
    const isAsBefore = !isFolder(before) && isUnchanged(before?.stamp, stamp);
    if (before && isAsBefore && hasSameRules && !isDirectory) return before;
    function leaf(state: SnapshotLeaf["state"]): SnapshotLeaf {
      const sampledChangeMs = isDirectory ? sampleChanges(index, entry) : undefined;
      const isSame =
        isAsBefore && before?.state === state && before.sampledChangeMs === sampledChangeMs;
      return isSame ? before : { name, stamp, state, sampledChangeMs };
    }

    const wasEntered = isFolder(before) && isDirectory;
    const isStillIgnored =
      hasSameRules &&
      !isFolder(before) &&
      before?.state === "ignored" &&
      before.stamp.ino === stamp.ino;
    // A file that was changed in the same step as the rules is followed for that step.
    const isFollowed = wasEntered
      ? hasSameRules
      : !hasSameRules && !isDirectory && isKept(before) && !isAsBefore;
    if (isStillIgnored || (!isFollowed && (await rules.load()).ignores(name, isDirectory)))
      return leaf("ignored");
    if (isKept(before) && isAsBefore) return before;
    // Of a symlink, only where it leads is kept.
    if (!wasEntered && type !== "link" && (await view.denies(pathOf(entry), isDirectory)))
      return leaf("denied");
    if (!isDirectory)
      return leaf(
        readState(pathOf(entry), { type, mode: stamp.mode, size: stamp.size }, keep, maxFileBytes),
      );

    const below = {
      version: rules.version,
      load: once(async () => (await rules.load()).below(name)),
    };
    return (
      (await visitFolder(entry, stamp, wasEntered ? before : undefined, below)) ??
      leaf("unreadable")
    );
  }

  const stamp = index.stamp(root);
  const snapshot =
    stamp && (await visitFolder(root, stamp, last, { version: "", load: once(view.ignoreRules) }));
  if (!snapshot) throw new Error("the workspace cannot be read");
  return { snapshot, problem };
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function ownRulesVersion(index: WorkspaceIndex, folder: IndexEntry): string {
  const versionOf = (file: string): string => {
    const entry = index.find(folder, childPath(pathOf(folder), file));
    return entry ? `${file}@${index.stamp(entry)?.ctimeMs} ` : "";
  };
  const isRepository = named(index.list(folder)?.entries ?? [], ".git") !== undefined;
  return versionOf(".gitignore") + (isRepository ? `.git ${versionOf(".git/info/exclude")}` : "");
}

const SAMPLE_SIZE = 50;
/** A folder that takes more than one block is too large to list for a sample. */
const BLOCK_BYTES = 4096;

/** The latest change among the first entries of a folder that is not kept: enough to say that a build wrote there. */
function sampleChanges(index: WorkspaceIndex, folder: IndexEntry): number {
  // git writes there even to give its status.
  if (folder.name === ".git") return 0;
  const sample = [folder];
  let latest = 0;
  for (const entry of sample) {
    const stamp = index.stamp(entry);
    latest = Math.max(latest, stamp?.ctimeMs ?? 0);
    if (
      entry.type !== "folder" ||
      !stamp ||
      stamp.size > BLOCK_BYTES ||
      sample.length >= SAMPLE_SIZE
    )
      continue;
    sample.push(...(index.list(entry)?.entries.slice(0, SAMPLE_SIZE - sample.length) ?? []));
  }
  return latest;
}
