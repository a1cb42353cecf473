// Closing any descriptor of a file drops every lock that the process holds on it. If the program around Yantra
// has a database in the workspace open, that would let another process damage it. So such a file is read
// through one descriptor, which stays open for as long as the program's own does.
import { closeSync, fstatSync, readdirSync, type Stats } from "node:fs";
import { peek } from "./peek.js";

export const mayBeDatabase = (name: string): boolean =>
  /\.(db3?|sqlite3?|duckdb|mdb)$|-shm$|^LOCK$/.test(name);

const keyOf = ({ dev, ino }: Stats): string => `${dev} ${ino}`;
const held = new Map<string, number>();

/** The descriptor for the file at `path`, if this process has that open elsewhere. It must not be closed. */
export function heldDescriptor(path: string, open: () => number): number | undefined {
  const [ours, theirs] = [new Set(held.values()), new Set<string>()];
  for (const fd of readdirSync("/dev/fd").map(Number)) {
    try {
      if (!ours.has(fd)) theirs.add(keyOf(fstatSync(fd)));
    } catch {
      // It was the listing's own.
    }
  }
  for (const [key, fd] of held) if (!theirs.has(key) && held.delete(key)) closeSync(fd);
  const stats = peek(path);
  if (!stats || !theirs.has(keyOf(stats))) return undefined;
  if (!held.has(keyOf(stats))) held.set(keyOf(stats), open());
  return held.get(keyOf(stats));
}
