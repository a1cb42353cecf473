/** A file, or anything else that can be read at any position. */
export interface ByteSource {
  /** A guess at the length, used only to size a buffer. */
  readonly size: number;
  /** Puts the bytes from `position` into `buffer` and resolves to how many; 0 at the end. */
  read(buffer: Uint8Array, position: number): Promise<number>;
}

/** The first `length` bytes, or all that there are. */
export function readBytes(source: ByteSource, length: number = source.size): Promise<Uint8Array> {
  return fill(source, Buffer.allocUnsafe(length), 0);
}

/** The part of `buffer` that the bytes from `position` fill: all of it, unless they end first. */
export async function fill(source: ByteSource, buffer: Buffer, position: number): Promise<Buffer> {
  let filled = 0;
  for (let count = -1; count !== 0 && filled < buffer.length; filled += count) {
    count = await source.read(buffer.subarray(filled), position + filled);
  }
  return buffer.subarray(0, filled);
}
