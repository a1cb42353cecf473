import type { FolderEntry } from "../disk/read.js";
import type { Stamp } from "../disk/stamp.js";

/**
 * A file or folder in the index. When it changes, or anything known below it does, a refresh puts a new
 * object in its place. So whatever was worked out from an entry holds while that same object is there.
 */
export interface IndexEntry extends FolderEntry {
  /** The path of the folder that holds it. */
  readonly parent: string;
}

export interface Listing {
  /** Sorted by name. */
  readonly entries: readonly IndexEntry[];
  /** The names that are not UTF-8, as near as text can give them. No such file can be opened by that text. */
  readonly unnamed: readonly string[];
  /** The folder can be listed but not entered, so its entries cannot be examined. */
  readonly isShut: boolean;
}

/** What the index itself knows. A field is undefined until somebody asks for it, and null if it could not be had. */
export interface KnownEntry extends IndexEntry {
  stamp?: Stamp | null;
  listing?: Listing | null;
}

export function newEntry(parent: string, { name, type }: FolderEntry): KnownEntry {
  return { parent, name, type, stamp: undefined, listing: undefined };
}

export function childPath(folder: string, name: string): string {
  return folder === "/" ? `/${name}` : `${folder}/${name}`;
}

export function pathOf({ parent, name }: IndexEntry): string {
  return childPath(parent, name);
}

/** Finds a name among sorted entries. */
export function named<T extends { readonly name: string }>(
  sorted: readonly T[],
  name: string,
): T | undefined {
  for (let [low, high] = [0, sorted.length - 1]; low <= high; ) {
    const middle = (low + high) >> 1;
    const found = sorted[middle] as T;
    if (found.name === name) return found;
    if (found.name < name) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}
