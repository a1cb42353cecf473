// A draft starts as the workspace is, so its journal starts from the contents that the workspace's journal keeps.
// It takes hard links to those packs. They cost no room, and outlast a sweep there.
import { linkSync, mkdirSync } from "node:fs";
import { pathBelow } from "@yantra/core/internal";
import type { IsTracked } from "@yantra/workspace/internal";
import pLimit from "p-limit";
import type { Denies, JournalContext } from "../context.js";
import { namesIn } from "../store/files.js";
import { readLatestSnapshot, writeLatestSnapshot } from "../store/latest-snapshot.js";
import { createStore, type OpenStore, withSweepLock } from "../store/store.js";
import { createSnapshots, type Snapshots } from "./snapshots.js";

/** As `createSnapshots`. Where `lender` has no snapshot yet, that is taken first, so that all drafts share one copy. */
export function createBorrowedSnapshots(
  context: JournalContext,
  lender: JournalContext,
  isTracked: IsTracked,
  signal: AbortSignal,
): Snapshots {
  const own = createSnapshots(context, isTracked, signal);
  const theirs = createSnapshots(lender, isTracked, signal);
  const theirStore = createStore(lender.folder, lender.warn, signal);
  const inTurn = pLimit(1);
  let isBorrowed = false;

  /** Resolves to whether more is left to do. */
  async function borrow(store: OpenStore, denies: Denies, isInHurry: boolean): Promise<boolean> {
    if (isBorrowed) return false;
    const deniesThere: Denies = (path, isFolder) =>
      denies(`${context.workspaceDir}/${pathBelow(lender.workspaceDir, path)}`, isFolder);
    try {
      if (!readLatestSnapshot(context.folder)) {
        while (
          !readLatestSnapshot(lender.folder)?.isWhole &&
          (await theirStore.use((open) => theirs.advance(open, deniesThere)))
        )
          if (!isInHurry || signal.aborted) return true;
        await withSweepLock(lender.folder, lender.warn, async () => linkPacks(lender, context));
      }
    } catch {
      // The draft then keeps copies of its own, and reports any trouble with that.
    }
    store.packs.learn();
    isBorrowed = true;
    closeTheirs();
    return false;
  }
  function closeTheirs(): void {
    theirs.close();
    theirStore.close();
  }

  return {
    async take(store, request) {
      await inTurn(borrow, store, request.denies, true);
      return own.take(store, request);
    },
    advance: async (store, denies) =>
      (await inTurn(borrow, store, denies, false)) || own.advance(store, denies),
    close(): void {
      closeTheirs();
      own.close();
    },
  };
}

function linkPacks(from: JournalContext, to: JournalContext): void {
  const latest = readLatestSnapshot(from.folder);
  const [source, target] = [from, to].map(({ folder }) => `${folder}/objects/packs`);
  mkdirSync(`${target}`, { recursive: true, mode: 0o700 });
  // Each pack before its index.
  for (const name of namesIn(`${source}`).sort().reverse()) {
    try {
      linkSync(`${source}/${name}`, `${target}/${name}`);
    } catch (error) {
      if (Object(error).code !== "EEXIST") throw error;
    }
  }
  if (latest && !readLatestSnapshot(to.folder)) writeLatestSnapshot(to.folder, latest);
}
