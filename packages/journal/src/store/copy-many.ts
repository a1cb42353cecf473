// Half of a large snapshot's time goes into opening, reading and hashing small files. A worker thread does that.
import { createThreads } from "@yantra/core/threads";
import type { Copier } from "@yantra/workspace/internal";
import { MAX_WHOLE_BYTES } from "./content-hash.js";
import type { Contents } from "./contents.js";

/** The files' bytes go into `memory`, back to back. */
export interface CopyJob {
  readonly folders: { readonly path: string; readonly names: string[]; readonly sizes: number[] }[];
  readonly memory: SharedArrayBuffer;
}

// The path leads to the built file from src, from dist, and from the command's bundle.
const runJob = createThreads<CopyJob, (string | undefined)[]>({
  file: "../dist/copy-worker.js",
  base: import.meta.url,
  maxHeapMb: 64,
});

/** Starting the thread takes as long as copying this many files without it. */
const FILES_BEFORE_THREAD = 1000;
const BATCH = { files: 2000, bytes: 8 * 1024 * 1024 };

/** For one snapshot. */
export function createCopier(contents: Contents, signal: AbortSignal): Copier {
  const newBatch = (): Pick<CopyJob, "folders"> & {
    bytes: number;
    listeners: ((hash: string) => void)[];
  } => ({ folders: [], bytes: 0, listeners: [] });
  let [batch, offered] = [newBatch(), 0];
  let memory: SharedArrayBuffer | undefined;
  let sent: Promise<void> | undefined;

  async function copy({ folders, listeners }: typeof batch): Promise<void> {
    memory ??= new SharedArrayBuffer(BATCH.bytes + MAX_WHOLE_BYTES);
    const hashes = await runJob({ folders, memory }, signal).catch(() => []);
    let at = 0;
    for (const [which, size] of folders.flatMap(({ sizes }) => sizes).entries()) {
      const hash = hashes[which];
      if (hash) listeners[which]?.(contents.putHashed(hash, new Uint8Array(memory, at, size)));
      at += size;
    }
  }

  /** One batch is read while the next is gathered. */
  async function send(): Promise<void> {
    await sent;
    if (batch.listeners.length === 0) return;
    [sent, batch] = [copy(batch), newBatch()];
    // The next send, or the end, hears of a failure.
    sent.catch(() => {});
  }

  return {
    takes: (size) => size <= MAX_WHOLE_BYTES && ++offered > FILES_BEFORE_THREAD,
    add(path, name, size, listener): Promise<void> | undefined {
      if (batch.folders.at(-1)?.path !== path) batch.folders.push({ path, names: [], sizes: [] });
      batch.folders.at(-1)?.names.push(name);
      batch.folders.at(-1)?.sizes.push(size);
      batch.listeners.push(listener);
      batch.bytes += size;
      return batch.listeners.length >= BATCH.files || batch.bytes >= BATCH.bytes
        ? send()
        : undefined;
    },
    finish: () => send().then(() => sent),
  };
}
