import type { ManagedMemoryStore, ReindexOptions } from "@yantra/core";
import { embedBatch, vectorSize } from "../embedders/embed-batch.js";
import type { StoreSettings } from "./settings.js";

interface Text {
  readonly position: number;
  readonly id: string;
  readonly content: string;
}

/** What a reindex needs of a store. */
export interface VectorShelf {
  /** The memories that have no vector of this model and size. */
  positionsWithout(model: string, size: number): Promise<number[]>;
  textsAt(positions: readonly number[]): Promise<Text[]>;
  put(model: string, vectors: readonly (readonly [number, Float32Array])[]): Promise<void>;
}

const BATCH = 32;

export async function reindex(
  shelf: VectorShelf,
  { embedder, closing }: StoreSettings,
  { all, signal, onProgress }: ReindexOptions = {},
): ReturnType<ManagedMemoryStore["reindex"]> {
  if (!embedder) throw new Error("The store has no embedder to make vectors with.");
  const { model } = embedder;
  const signals = [signal, closing];
  // A model can change its size and keep its name. No vector has the size 0.
  const size = await vectorSize(embedder, signals);
  const gaps = await shelf.positionsWithout(model, all ? 0 : size);

  let embedded = 0;
  const refused: { id: string; reason: string }[] = [];
  onProgress?.(0, gaps.length);
  for (let at = 0; at < gaps.length; at += BATCH) {
    const batch = gaps.slice(at, at + BATCH);
    const texts = await shelf.textsAt(batch);
    const answers = await embedBatch(
      embedder,
      texts.map((text) => text.content),
      signals,
    );
    const vectors: [number, Float32Array][] = [];
    for (const [at, { id, position }] of texts.entries()) {
      const answer = answers[at];
      if (typeof answer === "object") vectors.push([position, answer]);
      else refused.push({ id, reason: String(answer) });
    }
    await shelf.put(model, vectors);
    embedded += vectors.length;
    onProgress?.(at + batch.length, gaps.length);
  }
  return { embedded, refused };
}
