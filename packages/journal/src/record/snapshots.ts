import { homedir } from "node:os";
import { relative, resolve } from "node:path";
import { isWithin, peek, realOf, withLock } from "@yantra/workspace";
import {
  createRegenerable,
  folderOf,
  type IsTracked,
  isFolder,
  openIndex,
  projectRepository,
  type SnapshotFolder,
  type SnapshotOptions,
  takeSnapshot,
  type WorkspaceIndex,
  withOnly,
} from "@yantra/workspace/internal";
import pLimit from "p-limit";
import { type Denies, type JournalContext, neverCopied } from "../context.js";
import { createCopier } from "../store/copy-many.js";
import { readLatestSnapshot, writeLatestSnapshot } from "../store/latest-snapshot.js";
import { roomForSnapshot, roomIn } from "../store/room.js";
import type { OpenStore } from "../store/store.js";

export interface Taken {
  readonly snapshot: SnapshotFolder;
  /** Its name in the store. */
  readonly hash: string;
  /** When it was begun, by `Date.now()`. */
  readonly time: number;
}

interface SnapshotRequest {
  readonly denies: Denies;
  /** The snapshot before the command, for one after it. */
  readonly since?: Taken;
  readonly quietSince?: number;
}

/** The workspace's latest snapshot, in memory and in the store. */
export interface Snapshots {
  /** Rejects, with the reason, where the workspace cannot be covered. */
  take(store: OpenStore, request: SnapshotRequest): Promise<Taken>;
  /** Does a little of the first snapshot, and gives way to `take`. Resolves to whether more is left to do. */
  advance(store: OpenStore, denies: Denies): Promise<boolean>;
  close(): void;
}

/** Each takes about a kilobyte of memory. */
const MAX_COUNT = 1_000_000;
const SLICE_MS = 200;
const PATIENCE_MS = 120_000;

/** `signal` ends any wait for another process. */
export function createSnapshots(
  context: JournalContext,
  isTracked: IsTracked,
  signal: AbortSignal,
): Snapshots {
  const { workspaceDir, folder, maxBytes, warn } = context;
  const regenerable = createRegenerable(workspaceDir, context.regenerable, isTracked);
  const home = realOf(homedir()) ?? homedir();
  const indexes = new Map<string, WorkspaceIndex>();
  const inTurn = pLimit(1);
  let known:
    | {
        store: OpenStore;
        hash?: string;
        isWhole: boolean;
        tree?: SnapshotFolder;
        outer?: SnapshotFolder;
      }
    | undefined;

  /** What is known, without the contents that this store lacks. */
  async function knownIn(store: OpenStore): Promise<NonNullable<typeof known>> {
    if (known?.store === store && known.isWhole) return known;
    const latest = known?.isWhole ? undefined : readLatestSnapshot(folder);
    const saved =
      latest && (latest.isWhole || !known) ? await store.snapshots.load(latest.hash) : undefined;
    if (!saved && known?.store === store) return known;
    const [tree, outer] = (saved ? split(saved) : [known?.tree, known?.outer]).map(
      (it) => it && withOnly(it, store.has),
    );
    return { store, isWhole: known?.isWhole ?? false, tree, outer };
  }

  async function scan(
    path: string,
    last: SnapshotFolder | undefined,
    quietSince: number | undefined,
    options: Omit<SnapshotOptions, "index">,
  ): ReturnType<typeof takeSnapshot> {
    const index = indexes.get(path) ?? openIndex(path, warn);
    indexes.set(path, index);
    return takeSnapshot(await index.refresh(quietSince), last, { ...options, index });
  }

  /** Commands can change the repository that the workspace is a part of, or a worktree of. */
  function outerPath(since: Taken | undefined): string | undefined {
    const path = since
      ? split(since.snapshot)[1]?.name
      : projectRepository(workspaceDir, home)?.store;
    return path && !isWithin(workspaceDir, resolve(workspaceDir, path))
      ? resolve(workspaceDir, path)
      : undefined;
  }

  async function take(
    store: OpenStore,
    { denies, since, quietSince }: SnapshotRequest,
    shouldStop?: () => boolean,
  ): Promise<Taken | undefined> {
    const time = Date.now();
    const last = await knownIn(store);
    const room = roomIn(folder, store, maxBytes);
    const shared = {
      denies: neverCopied(context, denies),
      copy: store.copy,
      copier: createCopier(store, signal),
      link: store.link,
      maxCount: MAX_COUNT,
      since,
      shouldStop,
    };
    const inner = await scan(workspaceDir, last.tree, quietSince, {
      ...shared,
      regenerable,
      hasRoom: roomForSnapshot(room, maxBytes, last.tree?.bytes ?? 0),
    });
    const tree = inner.snapshot;
    if (!tree) throw new Error("the workspace cannot be read");
    const path = inner.problem ? undefined : outerPath(since);
    const hasRoom = roomForSnapshot(room, maxBytes, tree.bytes + (last.outer?.bytes ?? 0));
    const outer = path
      ? await scan(path, last.outer, quietSince, {
          ...shared,
          hasRoom: (size, held) => hasRoom(size, held + tree.bytes),
        })
      : undefined;

    const problem = inner.problem ?? outer?.problem;
    const isAsBefore = outer?.snapshot === last.outer;
    const renamed =
      path &&
      outer?.snapshot &&
      (isAsBefore ? last.outer : { ...outer.snapshot, name: relative(workspaceDir, path) });
    known = {
      store,
      hash: last.hash,
      isWhole: !problem,
      tree,
      outer: inner.problem ? last.outer : renamed || undefined,
    };
    const snapshot = known.outer
      ? folderOf(
          tree.name,
          tree.stamp,
          [...tree.nodes, known.outer].sort((a, b) => (a.name < b.name ? -1 : 1)),
        )
      : tree;
    const hash = await store.snapshots.save(snapshot);
    store.packs.flush();
    if (hash !== last.hash || known.isWhole !== last.isWhole)
      writeLatestSnapshot(folder, { hash, isWhole: !problem });
    known.hash = hash;
    if (problem === "large")
      throw new Error(
        `the workspace has over ${MAX_COUNT.toLocaleString("en")} files and folders. Leave some out with journal.regenerable`,
      );
    return problem ? undefined : { snapshot, hash, time };
  }

  /** Two processes that both made the first copy would store everything twice. */
  function alone<T>(store: OpenStore, work: () => Promise<T>): Promise<T> {
    const stats =
      known?.isWhole || readLatestSnapshot(folder)?.isWhole ? undefined : peek(`${folder}/.`);
    if (!stats) return work();
    return withLock(
      { folder: stats, name: "first snapshot" },
      { warn, patienceMs: PATIENCE_MS, assertWanted: () => signal.throwIfAborted() },
      () => {
        store.packs.learn();
        return work();
      },
    );
  }

  return {
    take: (store, request) =>
      inTurn(() => alone(store, async () => (await take(store, request)) as Taken)),
    advance: (store, denies) =>
      inTurn(async () => {
        if (known?.isWhole) return false;
        return alone(store, async () => {
          const end = performance.now() + SLICE_MS;
          const shouldStop = (): boolean =>
            signal.aborted || inTurn.pendingCount > 0 || performance.now() > end;
          return (await take(store, { denies }, shouldStop)) === undefined;
        });
      }),
    close(): void {
      for (const index of indexes.values()) index.close();
    },
  };
}

/** The workspace's own tree, and the repository outside it. */
function split(snapshot: SnapshotFolder): [SnapshotFolder, SnapshotFolder | undefined] {
  const outer = snapshot.nodes.find(({ name }) => name.startsWith("../"));
  if (!isFolder(outer)) return [snapshot, undefined];
  return [
    folderOf(
      snapshot.name,
      snapshot.stamp,
      snapshot.nodes.filter((node) => node !== outer),
    ),
    outer,
  ];
}
