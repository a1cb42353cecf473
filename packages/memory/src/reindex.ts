import type { ManagedMemoryStore, ReindexOptions } from "@yantra/core";
import type { Embedder } from "@yantra/retrieval";
import { embedBatch, vectorSize } from "@yantra/retrieval/internal";
import type { Database } from "./database.js";
import { rowAt } from "./rows.js";
import { positionsWithout, putVector } from "./vectors.js";

const BATCH = 32;

export async function reindex(
  database: Database,
  embedder: Embedder,
  { all, signal, onProgress }: ReindexOptions,
  closing: AbortSignal,
): ReturnType<ManagedMemoryStore["reindex"]> {
  const { model } = embedder;
  const signals = [signal, closing];
  // A model can change its size and keep its name. No vector has the size 0.
  const size = await vectorSize(embedder, signals);
  const gaps = await database.read((sql) => positionsWithout(sql, model, all ? 0 : size));

  let embedded = 0;
  const refused: { id: string; reason: string }[] = [];
  onProgress?.(0, gaps.length);
  for (let at = 0; at < gaps.length; at += BATCH) {
    const batch = gaps.slice(at, at + BATCH);
    const rows = await database.read((sql) => batch.flatMap((it) => rowAt(sql, it) ?? []));
    const answers = await embedBatch(
      embedder,
      rows.map((row) => row.content),
      signals,
    );
    await database.write((sql) => {
      for (const [at, { position }] of rows.entries()) {
        const vector = answers[at];
        if (typeof vector === "object") putVector(sql, position, model, vector);
      }
    });
    for (const [at, { id }] of rows.entries()) {
      const reason = answers[at];
      if (typeof reason === "string") refused.push({ id, reason });
      else embedded++;
    }
    onProgress?.(at + batch.length, gaps.length);
  }
  return { embedded, refused };
}
