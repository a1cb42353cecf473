import type { Memory, MemorySearchOptions, MemoryStore, NewMemory } from "./memory.js";

export interface StoredMemory extends Memory {
  readonly source: string;
  /** When it was first saved, in ISO 8601. */
  readonly createdAt: string;
}

/** A memory with all that is kept of it, as plain JSON: one line of an export. */
export interface MemoryRecord extends StoredMemory {
  readonly version: 1;
  /** For each embedding model, little-endian 32-bit floats in base64. */
  readonly vectors?: Readonly<Record<string, string>>;
}

export type ImportedMemory = NewMemory & Partial<MemoryRecord>;

export interface ReindexOptions {
  /** Also replaces the vectors that are there, for a model that has changed under its name. */
  readonly all?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A store with what its owner needs, besides what the tools do. */
export interface ManagedMemoryStore extends MemoryStore {
  save(memory: NewMemory, options?: { readonly signal?: AbortSignal }): Promise<StoredMemory>;
  search(
    query: string,
    options?: MemorySearchOptions,
  ): Promise<(StoredMemory & { readonly score: number })[]>;
  /** The newest first. */
  list(options?: { readonly tags?: readonly string[] }): AsyncIterable<StoredMemory>;
  /** Resolves to whether there was such a memory. */
  forget(id: string): Promise<boolean>;
  /** In the order of saving. */
  export(): AsyncIterable<MemoryRecord>;
  /**
   * Takes all of the records or none, and calls no embedder. The error for a bad record has its
   * `index`, from 0, and what is wrong with it as its `cause`.
   */
  import(
    records: Iterable<ImportedMemory> | AsyncIterable<ImportedMemory>,
  ): Promise<{ readonly added: number; readonly merged: number }>;
  /**
   * Embeds the memories that lack a vector of the embedder's model and size. Rejects if there is no
   * embedder or it is down, keeping what was done. `refused` has those that it would not take.
   */
  reindex(options?: ReindexOptions): Promise<{
    readonly embedded: number;
    readonly refused: readonly { readonly id: string; readonly reason: string }[];
  }>;
  close(): Promise<void>;
}
