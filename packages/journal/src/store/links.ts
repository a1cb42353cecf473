// Files that there is no room to copy. A reflink is as good as a copy. A hard link is the user's own file
// under a second name: it outlasts a delete or a rename, and is spoilt by a write in place.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import {
  type FileToKeep,
  isUnchanged,
  type Kept,
  peek,
  type Stamp,
  stampOf,
} from "@yantra/workspace";
import { hashFile } from "./content-hash.js";
import { namesIn } from "./files.js";

export interface Links {
  /** Undefined where the file system makes neither kind of link. */
  add(file: FileToKeep, signal?: AbortSignal): Promise<Kept | undefined>;
  /** The files that had this content. Whether they still have it is for the reader to check. */
  pathsOf(hash: string): string[];
  /** Whether one of them shows no sign of a write. */
  has(hash: string): boolean;
  hashes(): string[];
  remove(hash: string): void;
  /** Takes in what other processes have added or removed. */
  learn(): void;
}

/** A link's name says what the file was when it was hashed. */
const nameFor = (hash: string, { ino, size, mtimeMs }: fs.Stats): string =>
  `${hash}_${ino}_${size}_${mtimeMs}`;
const UNNAMED = "new_";

export function openLinks(folder: string): Links {
  const [byHash, byInode] = [new Map<string, Set<string>>(), new Map<string, string>()];
  let listed: Stamp | undefined;
  let canClone = true;

  function note(name: string): void {
    const [hash = "", ino = ""] = name.split("_");
    byHash.set(hash, (byHash.get(hash) ?? new Set<string>()).add(name));
    byInode.set(ino, name);
  }
  function unlink(name: string): void {
    fs.rmSync(`${folder}/${name}`, { force: true });
    byHash.get(name.split("_")[0] ?? "")?.delete(name);
  }
  function learn(): void {
    const stats = peek(folder);
    if (isUnchanged(listed, stats)) return;
    listed = stats && stampOf(stats);
    byHash.clear();
    byInode.clear();
    namesIn(folder).forEach(note);
  }
  function attempt(make: () => void): boolean {
    try {
      make();
      return true;
    } catch {
      return false;
    }
  }

  async function add(file: FileToKeep, signal?: AbortSignal): Promise<Kept | undefined> {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const unnamed = `${folder}/${UNNAMED}${randomUUID()}`;
    // By its descriptor, since a copy would follow a symlink that had been put at its path.
    canClone &&= attempt(() =>
      fs.copyFileSync(`/dev/fd/${file.fd}`, unnamed, fs.constants.COPYFILE_FICLONE_FORCE),
    );
    const isLinked = !canClone;
    try {
      if (isLinked && !attempt(() => fs.linkSync(file.path, unnamed))) return undefined;
      const stats = fs.lstatSync(unnamed);
      if (isLinked && stats.ino !== fs.fstatSync(file.fd).ino) return undefined;
      const hash = await hashFile(file, signal);
      const earlier = byInode.get(String(stats.ino));
      if (earlier) unlink(earlier);
      fs.renameSync(unnamed, `${folder}/${nameFor(hash, stats)}`);
      note(nameFor(hash, stats));
      return { hash, isLinked: true };
    } finally {
      fs.rmSync(unnamed, { force: true });
    }
  }

  const pathsOf = (hash: string): string[] =>
    [...(byHash.get(hash) ?? [])].map((name) => `${folder}/${name}`);
  learn();
  return {
    add,
    learn,
    pathsOf,
    has: (hash) =>
      pathsOf(hash).some((path) => {
        const stats = peek(path);
        return stats !== undefined && path === `${folder}/${nameFor(hash, stats)}`;
      }),
    hashes: () => [...byHash.keys()],
    remove(hash): void {
      for (const name of byHash.get(hash) ?? []) unlink(name);
    },
  };
}
