import { peek } from "../disk/peek.js";
import { isShut, readFolder } from "../disk/read.js";
import { childPath, type Listing, named, newEntry } from "./entry.js";

/** A folder's entries, keeping those of `old` that have the same name and type. Null if it cannot be listed. */
export function readListing(path: string, old?: Listing): Listing | null {
  try {
    const entries = readFolder(path)
      // A name that is not UTF-8 cannot be opened by the text that stands for it.
      .filter(({ name }) => !name.includes("\uFFFD") || peek(childPath(path, name)))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((found) => {
        const known = old && named(old.entries, found.name);
        return known?.type === found.type ? known : newEntry(path, found);
      });
    return { entries, isShut: isShut(path) };
  } catch (error) {
    // These say nothing about the folder, and taking it for unreadable would hide what is in it.
    if (/^E(MFILE|NFILE|NOMEM)$/.test(Object(error).code)) throw error;
    return null;
  }
}
