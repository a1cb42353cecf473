// Reads git's index, as set out in gitformat-index(5).
import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import { peek } from "../disk/peek.js";
import { readRegularFile } from "../disk/read.js";
import { isUnchanged, type Stamp, stampOf } from "../disk/stamp.js";
import { readListing } from "../index/listing.js";
import { findRepository } from "./repository.js";

const HEADER_BYTES = 12;
const MODE_AT = 24;
const OBJECT_AT = 40;
const EXTENDED_FLAG = 0x4000;
/** Of SHA-1, and of SHA-256. The index does not say which it holds. */
const HASH_LENGTHS = [20, 32];

interface Entries {
  /** Sorted, with a character for each byte. */
  readonly paths: string[];
  /** For each, its mode, its object and its flags. */
  readonly details: string[];
}

/** Undefined for bytes that are no whole index. */
function parseIndex(bytes: Buffer): Entries | undefined {
  if (bytes.length < HEADER_BYTES || bytes.toString("latin1", 0, 4) !== "DIRC") return undefined;
  for (const hashLength of HASH_LENGTHS) {
    const entries = readEntries(bytes, hashLength);
    if (entries) return entries;
  }
  return undefined;
}

function readEntries(bytes: Buffer, hashLength: number): Entries | undefined {
  const [version, count, text] = [
    bytes.readUInt32BE(4),
    bytes.readUInt32BE(8),
    bytes.toString("latin1"),
  ];
  const entries: Entries = { paths: [], details: [] };
  let [start, path] = [HEADER_BYTES, ""];
  while (entries.paths.length < count) {
    const flagsAt = start + OBJECT_AT + hashLength;
    if (flagsAt + 2 > bytes.length) return undefined;
    const flags = bytes.readUInt16BE(flagsAt);
    let at = flagsAt + (flags & EXTENDED_FLAG ? 4 : 2);
    entries.details.push(
      text.slice(start + MODE_AT, start + MODE_AT + 4) + text.slice(start + OBJECT_AT, at),
    );
    // Version 4 gives how much to cut from the path before, and then the new ending.
    let cut = version === 4 ? -1 : path.length;
    for (let byte = 0x80; version === 4 && byte & 0x80; cut = (cut + 1) * 0x80 + (byte & 0x7f))
      byte = bytes[at++] ?? 0;
    const end = text.indexOf("\0", at);
    path = path.slice(0, path.length - cut) + text.slice(at, end);
    if (end < 0 || Math.min(path.length, 0xfff) !== (flags & 0xfff)) return undefined;
    entries.paths.push(path);
    start = version === 4 ? end + 1 : start + ((end - start + 8) & ~7);
  }
  return start + hashLength <= bytes.length ? entries : undefined;
}

/** Tells what is staged, and stays the same when git only refreshes the times. Undefined for a damaged index. */
export function stagedDigest(bytes: Buffer): string | undefined {
  const entries = parseIndex(bytes);
  return (
    entries &&
    createHash("sha1")
      .update(entries.paths.join("\0"), "latin1")
      .update(entries.details.join(""), "latin1")
      .digest("hex")
  );
}

/** Whether git tracks this absolute path or anything below it. True also where that cannot be told. */
export type IsTracked = (real: string) => boolean;

const MAX_REMEMBERED = 8;

/** The sorted paths in each of a repository's index files. Undefined stands for a damaged one. */
type PathLists = (string[] | undefined)[];

function createListReader(): (gitDir: string) => PathLists {
  const known = new Map<string, { stamp: Stamp; lists: PathLists }>();
  return (gitDir) => {
    const stats = peek(join(gitDir, "index"));
    if (!stats) return [];
    const last = known.get(gitDir);
    if (last && isUnchanged(last.stamp, stats)) return last.lists;
    const stamp = stampOf(stats);
    // A split index holds most of its paths in a second file.
    // A command may be deleting the repository.
    const lists = (readListing(gitDir)?.entries ?? [{ name: "index" }])
      .filter(({ name }) => /^(index|sharedindex\.\w+)$/.test(name))
      .map(({ name }) => readRegularFile(join(gitDir, name), Number.POSITIVE_INFINITY))
      .map((bytes) => bytes && parseIndex(bytes)?.paths);
    if (known.size >= MAX_REMEMBERED) known.clear();
    known.set(gitDir, { stamp, lists });
    return lists;
  };
}

export function createTrackedCheck(): IsTracked {
  const listsIn = createListReader();
  return (real) => {
    const { top, gitDir } = findRepository(dirname(real)) ?? {};
    if (!top || !gitDir) return false;
    const path = asStored(pathBelow(top, real) ?? "");
    return listsIn(gitDir).some((paths) => !paths || holds(paths, path));
  };
}

/** What git tracks below one folder. A damaged index tracks nothing. */
export interface TrackedFiles {
  /** Whether the entry of this name is tracked, or anything below it. */
  has(name: string): boolean;
  /** Relative to the folder, and just as the index gives them. A submodule is one path. */
  paths(): string[];
}

/** The function takes a folder's absolute path. It reads an index again only when that has changed. */
export function createTrackedFiles(): (folder: string) => TrackedFiles {
  const listsIn = createListReader();
  return (folder) => {
    const { top, gitDir } = findRepository(folder) ?? {};
    const lists = gitDir ? listsIn(gitDir).filter((paths) => paths !== undefined) : [];
    const prefix = asStored(pathBelow(top ?? folder, folder) ?? "").replace(/(?<=.)$/s, "/");
    return {
      has: (name) => lists.some((paths) => holds(paths, prefix + asStored(name))),
      paths: () =>
        lists.flatMap((paths) =>
          paths
            .slice(firstFrom(paths, prefix), firstFrom(paths, `${prefix}\uffff`))
            .map((path) => fromStored(path.slice(prefix.length))),
        ),
    };
  };
}

const asStored = (path: string): string => Buffer.from(path).toString("latin1");
const fromStored = (path: string): string =>
  /[\x80-\xff]/.test(path) ? Buffer.from(path, "latin1").toString() : path;

function holds(paths: readonly string[], path: string): boolean {
  return (
    paths[firstFrom(paths, path)] === path ||
    paths[firstFrom(paths, `${path}/`)]?.startsWith(`${path}/`) === true
  );
}

/** Where the first of the sorted paths stands that does not come before `wanted`. */
function firstFrom(paths: readonly string[], wanted: string): number {
  let [low, high] = [0, paths.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((paths[middle] as string) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
