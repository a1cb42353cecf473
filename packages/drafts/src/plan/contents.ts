// The contents that a plan names by their hashes, wherever they are: in either tree, in a store, or merged in memory.
import { join } from "node:path";
import { createStore, hashBytes, hashFile, type OpenStore } from "@yantra/journal/internal";
import {
  type DraftRecord,
  type Found,
  readRegularFile,
  stateAt,
  type Warn,
} from "@yantra/workspace/internal";
import type { Settled } from "../applies.js";

/** Three versions of a file are in memory at once, line by line. */
export const MAX_MERGED_BYTES: number = 16 * 1024 * 1024;

export interface Contents extends Pick<OpenStore, "describe" | "read"> {
  /** The store of the draft's own journal. */
  readonly journal: OpenStore;
  /** What is at an absolute path. A file's content can be read from then on. */
  look(path: string): Promise<Found>;
  /** Returns the hash. */
  add(bytes: Buffer): string;
  /** False where the file no longer has that content. */
  copyInto(store: OpenStore, hash: string): Promise<boolean>;
  /** Keeps what a later merge could need of the draft's side. */
  keepBases(paths: readonly Settled[]): Promise<void>;
  close(): void;
}

export async function openContents({ folder }: DraftRecord, warn: Warn): Promise<Contents> {
  const journalStore = createStore(join(folder, "journal"), warn);
  const basesStore = createStore(join(folder, "bases"), warn);
  const [journal, bases] = [await journalStore.open(), await basesStore.open()];
  const files = new Map<string, { readonly path: string; readonly size: number }>();
  const made = new Map<string, Buffer>();

  function readFile(hash: string): Buffer | undefined {
    const file = files.get(hash);
    const bytes = file && readRegularFile(file.path, file.size);
    return bytes && hashBytes(bytes) === hash ? bytes : undefined;
  }
  async function copyInto(store: OpenStore, hash: string): Promise<boolean> {
    const [bytes, file] = [made.get(hash), files.get(hash)];
    if (bytes) return store.putHashed(hash, bytes) === hash;
    const state = file && (await stateAt(file.path, store.copy));
    return typeof state === "object" && state.kind === "file" && state.hash === hash;
  }

  return {
    journal,
    copyInto,
    look: (path) =>
      stateAt(path, async (file) => {
        const hash = await hashFile(file);
        if (!files.has(hash)) files.set(hash, { path, size: file.size });
        return { hash };
      }),
    add(bytes): string {
      const hash = hashBytes(bytes);
      made.set(hash, bytes);
      return hash;
    },
    describe(hash): { readonly size: number } | undefined {
      const size = made.get(hash)?.length ?? files.get(hash)?.size;
      return size === undefined ? (journal.describe(hash) ?? bases.describe(hash)) : { size };
    },
    read: (hash) => made.get(hash) ?? readFile(hash) ?? journal.read(hash) ?? bases.read(hash),
    async keepBases(paths): Promise<void> {
      const wanted = paths
        .flatMap(({ draft }) => (draft?.kind === "file" ? draft.hash : []))
        // The journal may have only a link to a file, which the next write in place spoils.
        .filter((hash) => !journal.packs.contents.has(hash) && !bases.has(hash))
        .filter((hash) => (files.get(hash)?.size ?? 0) <= MAX_MERGED_BYTES);
      if (wanted.length === 0) return;
      await basesStore.use(async (store) => {
        for (const hash of wanted) await copyInto(store, hash);
      });
    },
    close(): void {
      journalStore.close();
      basesStore.close();
    },
  };
}
