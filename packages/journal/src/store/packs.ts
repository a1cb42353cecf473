// Contents lie back to back in a few large files, since a file for each would take twice the disk and most
// of the time. Each process appends only to packs of its own, so no write needs a lock.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { peek } from "@yantra/workspace";
import { namesIn, readPart } from "./files.js";

interface Packed {
  readonly pack: string;
  readonly offset: number;
  readonly length: number;
  /** It holds a large content's size and the hashes of its chunks. */
  readonly isList: boolean;
}

export interface Packs {
  readonly contents: ReadonlyMap<string, Packed>;
  /** The size of each pack, by its name. */
  readonly sizes: ReadonlyMap<string, number>;
  add(hash: string, bytes: Uint8Array, isList: boolean): void;
  read(packed: Packed): Buffer | undefined;
  /** Writes what has been added. `durably` waits for the disk. */
  flush(durably?: boolean): void;
  /** Takes in what other processes have added. */
  learn(): void;
  /** False once a pack has gone or a write has failed. After that, these packs must be opened anew. */
  isIntact(): boolean;
  /** When it was last added to, by `Date.now()`. */
  writtenMs(pack: string): number;
  remove(pack: string): void;
  close(): void;
}

/** In NAME.idx: the hash, then the offset and the length in NAME.pack. The length's top bit marks a list. */
const RECORD_BYTES = 40;
const LIST_BIT = 2 ** 31;
const BUFFER_BYTES = 1024 * 1024;
/** A sweep rewrites a pack as a whole. */
const MAX_PACK_BYTES = 64 * 1024 * 1024;

interface Writing {
  readonly pack: string;
  readonly data: number;
  readonly index: number;
}

export function openPacks(folder: string): Packs {
  const contents = new Map<string, Packed>();
  const sizes = new Map<string, number>();
  /** How much of each index has been read. This process's own are not among them. */
  const learnt = new Map<string, number>();
  const own = new Set<string>();
  let writing: Writing | undefined;
  let buffer: Buffer | undefined;
  let [buffered, hasFailed] = [0, false];
  let unwritten: [string, Packed][] = [];

  function learn(): void {
    for (const name of namesIn(folder)) {
      const pack = name.replace(/\.idx$/, "");
      if (pack === name || own.has(pack)) continue;
      const start = learnt.get(pack) ?? 0;
      if (sizes.has(pack) && (peek(`${folder}/${name}`)?.size ?? 0) < start + RECORD_BYTES)
        continue;
      const records = readPart(`${folder}/${name}`, start);
      const size = peek(`${folder}/${pack}.pack`)?.size;
      if (!records || size === undefined) continue;
      const end = records.length - (records.length % RECORD_BYTES);
      for (let at = 0; at < end; at += RECORD_BYTES) {
        const [offset, word] = [records.readUInt32BE(at + 32), records.readUInt32BE(at + 36)];
        const length = word % LIST_BIT;
        if (offset + length <= size)
          contents.set(records.toString("hex", at, at + 32), {
            pack,
            offset,
            length,
            isList: word >= LIST_BIT,
          });
      }
      learnt.set(pack, start + end);
      sizes.set(pack, size);
    }
  }

  function begin(): Writing {
    const pack = randomUUID();
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const index = fs.openSync(`${folder}/${pack}.idx`, "ax", 0o600);
    try {
      const data = fs.openSync(`${folder}/${pack}.pack`, "ax", 0o600);
      own.add(pack);
      sizes.set(pack, 0);
      return { pack, data, index };
    } catch (error) {
      fs.closeSync(index);
      throw error;
    }
  }

  /** The index comes second, so that it names nothing that a kill has cut short. */
  function write(bytes: Uint8Array): void {
    if (!writing || unwritten.length === 0) return;
    const records = Buffer.allocUnsafe(unwritten.length * RECORD_BYTES);
    for (const [count, [hash, { offset, length, isList }]] of unwritten.entries()) {
      const at = count * RECORD_BYTES;
      records.write(hash, at, "hex");
      records.writeUInt32BE(offset, at + 32);
      records.writeUInt32BE(length + (isList ? LIST_BIT : 0), at + 36);
    }
    [buffered, unwritten] = [0, []];
    try {
      fs.writeFileSync(writing.data, bytes);
      fs.writeFileSync(writing.index, records);
    } catch (error) {
      hasFailed = true;
      close();
      throw error;
    }
  }

  function flush(durably = false): void {
    write(buffer?.subarray(0, buffered) ?? new Uint8Array());
    if (durably && writing) for (const fd of [writing.data, writing.index]) fs.fdatasyncSync(fd);
  }

  function close(): void {
    if (writing) for (const fd of [writing.data, writing.index]) fs.closeSync(fd);
    [writing, buffer, buffered, unwritten] = [undefined, undefined, 0, []];
  }

  learn();
  return {
    contents,
    sizes,
    learn,
    flush,
    close,
    add(hash, bytes, isList): void {
      const { length } = bytes;
      const isLarge = length > BUFFER_BYTES / 8;
      if (isLarge || buffered + length > BUFFER_BYTES) flush();
      if (writing && (sizes.get(writing.pack) ?? 0) > MAX_PACK_BYTES) {
        flush();
        close();
      }
      writing ??= begin();
      const packed = { pack: writing.pack, offset: sizes.get(writing.pack) ?? 0, length, isList };
      sizes.set(writing.pack, packed.offset + length);
      contents.set(hash, packed);
      unwritten.push([hash, packed]);
      if (isLarge) write(bytes);
      else {
        buffer ??= Buffer.allocUnsafeSlow(BUFFER_BYTES);
        buffer.set(bytes, buffered);
        buffered += length;
      }
    },
    read({ pack, offset, length }): Buffer | undefined {
      if (pack === writing?.pack) flush();
      return readPart(`${folder}/${pack}.pack`, offset, length);
    },
    isIntact(): boolean {
      const names = new Set(namesIn(folder));
      return (
        !hasFailed &&
        [...sizes.keys()].every((pack) => names.has(`${pack}.pack`) && names.has(`${pack}.idx`))
      );
    },
    writtenMs: (pack) => peek(`${folder}/${pack}.pack`)?.mtimeMs ?? 0,
    remove(pack): void {
      for (const ending of ["pack", "idx"])
        fs.rmSync(`${folder}/${pack}.${ending}`, { force: true });
      sizes.delete(pack);
    },
  };
}
