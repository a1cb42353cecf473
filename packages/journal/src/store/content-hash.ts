import { createHash, hash as digest } from "node:crypto";
import { readSync } from "node:fs";
import { createPacer } from "@yantra/core";

/** A file above this size is stored in chunks, so that a small change to it stores little. */
export const MAX_WHOLE_BYTES: number = 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;
/** Up to here a content is named by its SHA-256, as in format 1. Above, hashing each byte twice would cost too much. */
const MAX_PLAIN_HASH_BYTES = 64 * 1024 * 1024;

export const hashOf = (bytes: Uint8Array): string => digest("sha256", bytes);

/** Works out a content's name from its chunks, in order. */
export interface ContentHasher {
  /** Give the chunk's own hash, where it is known. */
  add(chunk: Buffer, hash?: string): void;
  finish(): string;
}

export function createContentHasher(size: number): ContentHasher {
  const isPlain = size <= MAX_PLAIN_HASH_BYTES;
  // Another algorithm, so that no small file can have a large one's name.
  const whole = createHash(isPlain ? "sha256" : "sha512-256");
  let last: { chunk: Buffer; hash: string } | undefined;
  return {
    add(chunk, hash): void {
      // Disk images are mostly zeros.
      if (!isPlain && !last?.chunk.equals(chunk)) last = { chunk, hash: hash ?? hashOf(chunk) };
      whole.update(last?.hash ?? chunk);
    },
    finish: () => whole.digest("hex"),
  };
}

/** The first `size` bytes of an open file, or fewer if it ends before. */
export async function* chunksOf(
  fd: number,
  size: number,
  signal?: AbortSignal,
): AsyncGenerator<Buffer> {
  const pacer = createPacer();
  for (let at = 0; at < size; at += CHUNK_BYTES) {
    if (pacer.isDue()) await pacer.pause();
    signal?.throwIfAborted();
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - at));
    const count = readSync(fd, chunk, 0, chunk.length, at);
    if (count > 0) yield chunk.subarray(0, count);
    if (count < chunk.length) return;
  }
}

export async function hashFile(
  { fd, size }: { readonly fd: number; readonly size: number },
  signal?: AbortSignal,
): Promise<string> {
  const hasher = createContentHasher(size);
  for await (const chunk of chunksOf(fd, size, signal)) hasher.add(chunk);
  return hasher.finish();
}

/** The name that a file with these bytes has. */
export function hashBytes(bytes: Buffer): string {
  const hasher = createContentHasher(bytes.length);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    hasher.add(bytes.subarray(at, at + CHUNK_BYTES));
  return hasher.finish();
}
