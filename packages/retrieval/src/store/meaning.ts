import { setMaxListeners } from "node:events";
import { createBestEffort } from "../embedders/best-effort.js";
import { queryTerms } from "../terms/query-terms.js";
import type { StoreSettings } from "./settings.js";

/** The embedder's part in saves and searches, which go on without it when it is down. */
interface Meaning {
  readonly model: string;
  ofQuery(query: string, signal?: AbortSignal): Promise<Float32Array | undefined>;
  /** For a memory whose text is safe by now, so this never rejects. */
  addTo(
    memory: { readonly id: string; readonly content: string },
    place: { has(): Promise<boolean>; put(vector: Float32Array): Promise<unknown> },
    signal?: AbortSignal,
  ): Promise<void>;
}

/** A save that has waited this long for its lock goes without its vector, to answer in time. */
export const SLOW_SAVE_MS = 4000;

export function createMeaning({
  embedder,
  weight,
  warn,
  closing,
}: StoreSettings): Meaning | undefined {
  if (!embedder) return undefined;
  setMaxListeners(0, closing);
  const embed = createBestEffort(embedder, warn);
  return {
    model: embedder.model,
    ofQuery: async (query, signal) =>
      weight === 0 || queryTerms(query).length === 0
        ? undefined
        : embed(query, "query", [signal, closing]),
    async addTo({ id, content }, place, signal): Promise<void> {
      try {
        if (await place.has()) return;
        const vector = await embed(content, "document", [signal, closing]);
        if (vector) await place.put(vector);
      } catch (error) {
        if (signal?.aborted || closing.aborted) return;
        warn(`The memory ${id} was saved without its vector. ${(error as Error).message}`);
      }
    },
  };
}
