// Several processes add to the store while any of them may sweep it, and the user may delete it. Nobody waits
// for anybody: whoever has stored something, and written down that it is needed, checks that no sweep has
// begun meanwhile, and otherwise does it again.
import { join } from "node:path";
import { peek, withLock } from "@yantra/workspace";
import { createSnapshotPages, type SnapshotPages, type Warn } from "@yantra/workspace/internal";
import { type Contents, openContents } from "./contents.js";
import { textIn } from "./files.js";
import { prepareFolder } from "./format.js";

/** The store as it was found. After a sweep or a removal there is a new one, and nothing can be assumed of it. */
export interface OpenStore extends Contents {
  readonly snapshots: SnapshotPages;
}

export interface Store {
  /** For reading. */
  open(): Promise<OpenStore>;
  /** `work` may run again. It must write down what it needs kept, where a sweep looks for that. */
  use<T>(work: (store: OpenStore) => Promise<T>): Promise<T>;
  close(): void;
}

const MAX_ATTEMPTS = 4;
const SWEEP_PATIENCE_MS = 300_000;

export const sweepMarkIn = (folder: string): string => join(folder, "swept");

/** Runs `work` once no sweep is under way. None starts before it has ended. */
export function withSweepLock<T>(folder: string, warn: Warn, work: () => Promise<T>): Promise<T> {
  const stats = peek(`${folder}/.`);
  return stats
    ? withLock({ folder: stats, name: "sweep" }, { warn, patienceMs: SWEEP_PATIENCE_MS }, work)
    : work();
}

/** `signal` stops the reading of a large file. */
export function createStore(folder: string, warn: Warn, signal?: AbortSignal): Store {
  let current: { store: OpenStore; mark: string | undefined } | undefined;
  const isCurrent = (store: OpenStore | undefined): boolean =>
    current !== undefined &&
    store === current.store &&
    textIn(sweepMarkIn(folder)) === current.mark &&
    store.packs.isIntact();

  async function open(): Promise<OpenStore> {
    if (current && isCurrent(current.store)) {
      current.store.packs.learn();
      current.store.links.learn();
      return current.store;
    }
    return withSweepLock(folder, warn, async () => {
      if (current && isCurrent(current.store)) return current.store;
      current?.store.packs.close();
      const mark = textIn(sweepMarkIn(folder));
      const contents = openContents(folder, signal);
      current = {
        mark,
        store: { ...contents, snapshots: createSnapshotPages(contents.put, contents.read) },
      };
      return current.store;
    });
  }

  return {
    open,
    async use<T>(work: (store: OpenStore) => Promise<T>): Promise<T> {
      for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        prepareFolder(folder);
        const store = await open();
        try {
          const result = await work(store);
          store.packs.flush();
          if (isCurrent(store)) return result;
        } catch (error) {
          const wasOvertaken = Object(error).code !== "ENOSPC" && !isCurrent(store);
          if (!wasOvertaken || attempt === MAX_ATTEMPTS) throw error;
        } finally {
          if (store !== current?.store) store.packs.close();
        }
      }
      throw new Error("the journal's store keeps being cleared");
    },
    close(): void {
      current?.store.packs.close();
    },
  };
}
