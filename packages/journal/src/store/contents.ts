// File contents, each stored once under its hash: in the packs, as a link, or where format 1 left it.
import * as fs from "node:fs";
import { createPacer } from "@yantra/core";
import { peek } from "@yantra/workspace";
import type { FileToKeep, Keep, Kept } from "@yantra/workspace/internal";
import {
  chunksOf,
  createContentHasher,
  hashFile,
  hashOf,
  MAX_WHOLE_BYTES,
} from "./content-hash.js";
import { unlessGone } from "./files.js";
import { type Links, openLinks } from "./links.js";
import { openPacks, type Packs } from "./packs.js";

export interface Contents {
  readonly packs: Packs;
  readonly links: Links;
  put(bytes: Uint8Array): string;
  /** For a file's bytes whose hash is known. Returns that. */
  putHashed(hash: string, bytes: Uint8Array): string;
  readonly copy: Keep;
  /** Keeps a file without taking room for it. */
  readonly link: Keep;
  /** A quick look, which reads no content. */
  has(hash: string): boolean;
  /** The size of a content, and its chunks if it is stored in chunks. */
  describe(
    hash: string,
  ): { readonly size: number; readonly chunks?: readonly string[] } | undefined;
  /** Undefined for a content that has gone or is damaged. */
  read(hash: string): Buffer | undefined;
  /** The same, in pieces. For one that has gone or is damaged, it throws before its end. */
  stream(hash: string): AsyncGenerator<Buffer>;
  /** The whole file that holds this content, by its hash. Null where the packs hold it, and undefined where nothing does. */
  verify(hash: string): Promise<string | null | undefined>;
}

/** Even hashing a larger file would hold up a command for minutes. */
const MAX_LINKED_BYTES = 64 * 1024 ** 3;

export function loosePath(folder: string, hash: string): string {
  return `${folder}/objects/${hash.slice(0, 2)}/${hash.slice(2)}`;
}

let scratch: Buffer | undefined;

/** `signal` stops the reading of a large file. */
export function openContents(folder: string, signal?: AbortSignal): Contents {
  const [packs, links] = [
    openPacks(`${folder}/objects/packs`),
    openLinks(`${folder}/objects/links`),
  ];
  const wholeFiles = (hash: string): string[] => [loosePath(folder, hash), ...links.pathsOf(hash)];

  function putHashed(hash: string, bytes: Uint8Array): string {
    if (packs.contents.get(hash)?.isList !== false) packs.add(hash, bytes, false);
    return copied(hash).hash;
  }
  const put = (bytes: Uint8Array): string => putHashed(hashOf(bytes), bytes);
  function readPacked(hash: string): Buffer | undefined {
    const packed = packs.contents.get(hash);
    return packed && packs.read(packed);
  }
  function describe(hash: string): ReturnType<Contents["describe"]> {
    const packed = packs.contents.get(hash);
    if (!packed) return wholeFiles(hash).map(peek).find(Boolean);
    if (!packed.isList) return { size: packed.length };
    const [size, ...chunks] = packs.read(packed)?.toString().split("\n") ?? [];
    return size ? { size: Number(size), chunks } : undefined;
  }
  function isPacked(hash: string): boolean {
    const packed = packs.contents.get(hash);
    return (
      packed !== undefined &&
      (!packed.isList ||
        describe(hash)?.chunks?.every((chunk) => packs.contents.has(chunk)) === true)
    );
  }
  function copied(hash: string): Kept {
    // Some programs, gzip for one, refuse a file that has a second name.
    links.remove(hash);
    return { hash };
  }

  async function copyInChunks({ fd, size }: FileToKeep): Promise<Kept> {
    const [hasher, chunks] = [createContentHasher(size), [] as string[]];
    for await (const chunk of chunksOf(fd, size, signal)) {
      chunks.push(put(chunk));
      hasher.add(chunk, chunks.at(-1));
    }
    const hash = hasher.finish();
    if (!isPacked(hash)) packs.add(hash, Buffer.from([size, ...chunks].join("\n")), true);
    return copied(hash);
  }

  async function* streamPacked(hash: string): AsyncGenerator<Buffer> {
    const { size = 0, chunks = [hash] } = describe(hash) ?? {};
    yield* checked(hash, size, chunks.values(), readPacked);
  }
  async function* streamFile(hash: string, path: string): AsyncGenerator<Buffer> {
    const fd = fs.openSync(path, "r");
    try {
      const { size } = fs.fstatSync(fd);
      yield* checked(hash, size, chunksOf(fd, size), (chunk) => chunk);
    } finally {
      fs.closeSync(fd);
    }
  }
  async function verify(hash: string): Promise<string | null | undefined> {
    if (isPacked(hash) && (await isWhole(streamPacked(hash)))) return null;
    for (const path of wholeFiles(hash))
      if (peek(path) && (await isWhole(streamFile(hash, path)))) return path;
    return undefined;
  }

  return {
    packs,
    links,
    put,
    putHashed,
    describe,
    verify,
    has: (hash) => isPacked(hash) || links.has(hash),
    copy(file): Kept | Promise<Kept> {
      if (file.size > MAX_WHOLE_BYTES) return copyInChunks(file);
      scratch ??= Buffer.allocUnsafeSlow(MAX_WHOLE_BYTES);
      return { hash: put(scratch.subarray(0, fs.readSync(file.fd, scratch, 0, file.size, 0))) };
    },
    async link(file): Promise<Kept | undefined> {
      const kept = file.size > MAX_LINKED_BYTES ? undefined : await links.add(file, signal);
      // It may have been copied under another name. A small one is worth that question in any case.
      const hash = kept?.hash ?? (file.size <= MAX_WHOLE_BYTES ? await hashFile(file) : undefined);
      return hash !== undefined && isPacked(hash) ? copied(hash) : kept;
    },
    read(hash): Buffer | undefined {
      const { size = 0, chunks = [hash] } = describe(hash) ?? {};
      const pieces = isPacked(hash)
        ? chunks.map(readPacked)
        : [
            wholeFiles(hash)
              .map((path) => unlessGone(() => fs.readFileSync(path)))
              .find(Boolean),
          ];
      if (!pieces.every((piece) => piece !== undefined)) return undefined;
      const hasher = createContentHasher(size);
      for (const piece of pieces) hasher.add(piece);
      return hasher.finish() === hash ? Buffer.concat(pieces) : undefined;
    },
    async *stream(hash): AsyncGenerator<Buffer> {
      const path = isPacked(hash) ? null : await verify(hash);
      yield* path ? streamFile(hash, path) : streamPacked(hash);
    },
  };
}

async function* checked<T>(
  hash: string,
  size: number,
  parts: Iterable<T> | AsyncIterable<T>,
  read: (part: T) => Buffer | undefined,
): AsyncGenerator<Buffer> {
  const [hasher, pacer] = [createContentHasher(size), createPacer()];
  for await (const part of parts) {
    if (pacer.isDue()) await pacer.pause();
    const chunk = read(part);
    if (!chunk) break;
    hasher.add(chunk);
    yield chunk;
  }
  if (hasher.finish() !== hash)
    throw new Error("a stored file has been removed from the journal, or is damaged.");
}

async function isWhole(stream: AsyncIterable<Buffer>): Promise<boolean> {
  try {
    for await (const _ of stream);
    return true;
  } catch {
    return false;
  }
}
