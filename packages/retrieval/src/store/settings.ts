import { processWarning } from "@yantra/core/internal";
import type { Embedder } from "../embedders/embedder.js";
import type { Reranker } from "../embedders/reranker.js";

/** What every store takes. */
export interface RetrievalOptions {
  /** Adds search by meaning. Without one, search is by words alone. */
  readonly embedder?: Embedder;
  /** The share of a score that comes from vectors, from 0 to 1. Default 0.4. */
  readonly vectorWeight?: number;
  /** Reads the best matches again, and reorders them. */
  readonly reranker?: Reranker;
  /** Hears of trouble that fails no call, such as an embedder that is down. By default that is a process warning. */
  readonly onWarning?: (message: string) => void;
}

export interface StoreSettings {
  readonly embedder: Embedder | undefined;
  readonly reranker: Reranker | undefined;
  readonly weight: number;
  readonly warn: (message: string) => void;
  /** Aborted when the store is closed. */
  readonly closer: AbortController;
}

/** Throws for a bad option. */
export function storeSettings({
  embedder,
  reranker,
  vectorWeight: weight = 0.4,
  onWarning,
}: RetrievalOptions): StoreSettings {
  if (!(weight >= 0 && weight <= 1))
    throw new RangeError(`vectorWeight must be from 0 to 1, not ${weight}.`);
  function warn(message: string): void {
    try {
      if (onWarning) return void onWarning(message);
    } catch {
      // A listener's fault must not fail a save that has succeeded.
    }
    processWarning(message);
  }
  return { embedder, reranker, weight, warn, closer: new AbortController() };
}
