export interface NewMemory {
  readonly content: string;
  readonly tags?: readonly string[];
  /** Where it came from. Default `user_saved`. */
  readonly source?: string;
}

export interface Memory {
  readonly id: string;
  readonly content: string;
  readonly tags: readonly string[];
}

export interface MemoryMatch extends Memory {
  /** From 0 to 1. Higher is better. */
  readonly score: number;
}

export interface MemorySearchOptions {
  /** The most matches to give. Default 5. */
  readonly topK?: number;
  /** Only memories that have all of these, in any case. */
  readonly tags?: readonly string[];
  readonly signal?: AbortSignal;
}

/** All that the memory tools need of a store. */
export interface MemoryStore {
  /** Resolves once the memory would survive a crash. Text that is there already gains the tags. */
  save(memory: NewMemory, options?: { readonly signal?: AbortSignal }): Promise<Pick<Memory, "id">>;
  /** The best matches first. The query is plain words, in which nothing is syntax. */
  search(query: string, options?: MemorySearchOptions): Promise<MemoryMatch[]>;
}
