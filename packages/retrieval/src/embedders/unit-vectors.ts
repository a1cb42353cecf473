import type { Embedder } from "./embedder.js";

/** No token is shorter than a byte, so this fits the 8,192 tokens that OpenAI's models take. */
const MOST_BYTES = 8000;

/**
 * The vectors of these texts, checked and at unit length. It rejects as soon as `signal` aborts,
 * even if the embedder goes on.
 */
export async function unitVectors(
  embedder: Embedder,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<Float32Array[]> {
  signal.throwIfAborted();
  const vectors = await new Promise<readonly ArrayLike<number>[]>((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    signal.addEventListener("abort", stop);
    Promise.resolve(embedder.embed(texts.map(startOf), { signal }))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
  if (vectors.length !== texts.length) {
    throw new Error(`It gave ${vectors.length} vectors for ${texts.length} texts.`);
  }
  return vectors.map(toUnitLength);
}

function startOf(text: string): string {
  const bytes = new Uint8Array(MOST_BYTES);
  return text.slice(0, new TextEncoder().encodeInto(text, bytes).read).toWellFormed();
}

function toUnitLength(vector: ArrayLike<number>): Float32Array {
  const values = Array.from(vector ?? []);
  if (values.length === 0 || !values.every(Number.isFinite)) {
    throw new Error("It gave a vector that is not a list of numbers.");
  }
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0)) || 1;
  return Float32Array.from(values, (value) => value / length);
}
