import { peek } from "../disk/peek.js";
import { isShut, readFolder } from "../disk/read.js";
import { childPath, type Listing, named, newEntry } from "./entry.js";

/** A folder's entries, keeping those of `old` that have the same name and type. Null if it cannot be listed. */
export function readListing(path: string, old?: Listing): Listing | null {
  try {
    const all = readFolder(path);
    const unnamed = new Set(
      all
        .map(({ name }) => name)
        .filter((name) => name.includes("\uFFFD") && !peek(childPath(path, name))),
    );
    const entries = (unnamed.size === 0 ? all : all.filter(({ name }) => !unnamed.has(name)))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((found) => {
        const known = old && named(old.entries, found.name);
        return known?.type === found.type ? known : newEntry(path, found);
      });
    return { entries, unnamed: [...unnamed], isShut: isShut(path) };
  } catch (error) {
    // These say nothing about the folder, and taking it for unreadable would hide what is in it.
    if (/^E(MFILE|NFILE|NOMEM)$/.test(Object(error).code)) throw error;
    return null;
  }
}
